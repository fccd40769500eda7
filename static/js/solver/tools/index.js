// The tools that the guide teaches: their buttons, and which of them has the keypad.

import { all, one } from "../../dom.js";
import { t } from "../../words.js";
import { ChainTool } from "./chain.js";
import { colourTool, spokenColours } from "./colours.js";
import { Hints } from "./hints.js";
import { note, notesOf } from "./notes.js";
import { option } from "./tool.js";
import { whyTool } from "./why.js";

/** @import {Bench, Hooks, Tool} from "./tool.js" */

/**
 * Fills in every single, as one move.
 * @param {Bench} bench
 */
async function fillSingles(bench) {
  const { game, help, engine, desk } = bench;
  await bench.close();
  const place = await help.place();
  if (!place) return;
  const { count, after, text } = await engine.ask("singles", place);
  const { values } = await engine.ask("read", { ...place, position: after });
  if (count > 0) game.update({ values });
  if (values.includes("")) desk.say("", text);
}

/**
 * @param {Bench} bench
 * @returns {Hooks}
 */
export function addTools(bench) {
  const { desk, slots } = bench;
  const app = one(document, "#pm-solver", HTMLElement);
  const hints = new Hints(bench);
  const chain = new ChainTool(bench);
  /** What is lit. It is a way of looking, so it is neither stored nor undone. @type {{digit?: string, pairs?: boolean}} */
  let lights = {};
  /** The tool that has the keypad. @type {Tool | null} */
  let held = null;

  /** @type {Tool} */
  const light = {
    options: [],
    prompt: () => (lights.digit ? t("script-tools-light-on", { digit: lights.digit, pairs: lights.pairs ? "yes" : "no" }) : t("script-tools-light-prompt")),
    enter: (digit) => setLights({ digit: digit === lights.digit ? undefined : digit }),
    erase: () => setLights({ digit: undefined }),
  };

  /** @type {Map<Tool, HTMLElement>} */
  const buttons = new Map();
  /** @type {(tool: Tool, label: string) => HTMLElement} */
  const buttonFor = (tool, label) => {
    const element = option(bench, label, () => press(tool));
    buttons.set(tool, element);
    return element;
  };
  const lightButton = buttonFor(light, t("script-tools-light"));
  const pairs = option(bench, t("script-tools-pairs"), () => setLights({ pairs: !lights.pairs }));
  const singles = option(bench, t("script-tools-singles"), () => (hold(null), fillSingles(bench)));
  const others = [buttonFor(colourTool(bench), t("script-tools-colour")), buttonFor(chain, t("script-tools-chain")), buttonFor(whyTool(bench), t("script-tools-why"))];
  slots.buttons.append(lightButton, pairs, ...others, singles);

  /** @param {Tool | null} tool */
  function hold(tool) {
    if (tool !== held) slots.options.replaceChildren(...(tool?.options ?? []));
    held = tool;
    for (const [other, element] of buttons) element.ariaPressed = String(other === tool);
    app.classList.toggle("holding", tool !== null);
    pairs.ariaPressed = String(Boolean(lights.pairs));
    lightButton.textContent = lights.digit ? t("script-tools-light-digit", { digit: lights.digit }) : t("script-tools-light");
  }

  /** Pressing the tool in hand puts it down. A lit digit stays for every other way of changing tool. @param {Tool} tool */
  async function press(tool) {
    if (tool === held && tool === light) lights.digit = undefined;
    hold(tool === held ? null : tool);
    await bench.close();
    if (tool === held) await tool.taken?.();
  }

  /** @param {typeof lights} changes */
  function setLights(changes) {
    lights = { ...lights, ...changes };
    hold(held);
    return bench.close();
  }

  function putDown() {
    if (!held) return;
    hold(null);
    bench.close();
  }
  // A tool that is out of sight must not keep the keypad.
  for (const control of [desk.button("tools"), ...all(app, "[data-mode]")]) control.addEventListener("click", putDown);
  hold(null);

  return {
    opened() {
      lights = {};
      hold(null);
      hints.opened();
    },
    changed() {
      if (!chain.wasApplied()) return;
      hold(null);
      note(bench.game, { chain: [] }, true);
    },
    enter(digit) {
      const tool = held;
      if (tool) desk.run(() => tool.enter(digit));
      return tool !== null;
    },
    erase() {
      const tool = held;
      if (tool) desk.run(() => tool.erase());
      return tool !== null;
    },
    chose(cell, event) {
      one(app, ".spoken", HTMLElement).append(...spokenColours(bench.game, cell).map((sentence) => ` ${sentence}`));
      if (held?.chose) desk.run(() => held?.chose?.(cell, event));
    },
    async draw() {
      const { game, help, painter } = bench;
      const { cells, candidates } = notesOf(game);
      const notes = { ...lights, cells, candidates };
      const prompt = held?.prompt?.() ?? (lights.pairs && !held ? t("script-tools-pairs-on") : "");
      if (prompt && !help.drawn) desk.say("", prompt);
      const isPlain = !lights.digit && !lights.pairs && Object.keys({ ...cells, ...candidates }).length === 0;
      return (await held?.draw?.(notes)) ?? painter.ask("draw", isPlain ? game.played : { ...game.played, notes });
    },
    next: (place) => hints.next(place),
  };
}
