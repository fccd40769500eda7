// The solver page's markup. It is made here so that a site's template needs only a container.

import { all, make } from "../dom.js";
import { t } from "../words.js";

/** The kinds of grid, by id. */
export const grids = () =>
  new Map([
    ["", t("script-grid-classic")],
    ["x", t("script-grid-x")],
    ["jigsaw", t("script-grid-jigsaw")],
    ["killer", t("script-grid-killer")],
    ["16x16", t("script-grid-16x16")],
    ["samurai", t("script-grid-samurai")],
  ]);

/**
 * @param {string} name Its `data-do`.
 * @param {string} label
 * @param {Record<string, string>} attributes
 */
const action = (name, label, attributes = {}) => make("button", { type: "button", "data-do": name, ...attributes }, label);

/**
 * @param {string} name Its class.
 * @param {(Node | string)[]} children
 */
const div = (name, ...children) => make("div", { class: name }, ...children);

/** @param {Record<string, string>} labels By mode. */
function segments(labels) {
  const buttons = Object.entries(labels).map(([mode, label]) => make("button", { type: "button", "data-mode": mode, "aria-pressed": "false" }, label));
  return make("div", { class: "segments", role: "group", "aria-label": t("script-solver-modes") }, ...buttons);
}

/** The board, the current sentence and the controls, which share one screen. */
function screen() {
  const board = make("div", { class: "board", tabindex: "0", role: "application", "aria-label": t("script-solver-board") });
  const words = make(
    "div",
    { class: "saying", tabindex: "0", role: "group", "aria-label": t("script-solver-messages") },
    make("div", { class: "message", role: "status" }),
    make("p", { class: "unsaved", role: "status" }),
    div("key"),
  );
  const close = action("close", "×", { "aria-label": t("script-hint-close"), "aria-keyshortcuts": "Escape", hidden: "" });
  const pad = div(
    "pad",
    make("div", { class: "keypad", role: "group", "aria-label": t("script-solver-keypad") }),
    div(
      "side",
      action("undo", t("script-solver-undo")),
      action("redo", t("script-solver-redo")),
      action("tools", t("script-solver-tools"), { class: "in-play", "aria-expanded": "false" }),
      action("paste", t("script-solver-paste"), { class: "in-draft" }),
      action("games", t("script-solver-games")),
    ),
  );
  const playing = div(
    "buttons moves in-play",
    segments({ digit: t("script-solver-digit"), corner: t("script-solver-corner"), centre: t("script-solver-centre") }),
    action("back", t("script-example-back"), { class: "walk" }),
    action("forward", t("script-example-next"), { class: "walk" }),
    action("hint", t("script-hint"), { class: "primary", "aria-keyshortcuts": "H" }),
    action("check", t("script-solver-check")),
  );
  const entering = div(
    "buttons in-draft",
    segments({ shapes: "", givens: t("script-enter-givens") }),
    action("new", t("script-enter-new")),
    action("cancel", t("script-enter-cancel")),
    action("start", t("script-enter-start"), { class: "primary" }),
  );
  const tools = div("toolbox in-play", make("div", { class: "buttons tool-buttons", role: "group", "aria-label": t("script-solver-tools") }), div("buttons tool-options"));
  return div("screen", div("panel", board, make("p", { class: "spoken", "aria-live": "polite" })), div("talk", words, div("beside", close)), div("controls", pad, playing, entering, tools));
}

function study() {
  const share = make(
    "details",
    { class: "share" },
    make("summary", {}, t("script-solver-share")),
    div("buttons", action("link", t("script-solver-copy-link")), action("svg", t("script-solver-save-svg")), action("block", t("script-solver-copy-block"))),
    make("p", { class: "copied meta", role: "status" }),
    make("pre", { class: "exported", hidden: "" }),
    div("outlinks"),
  );
  return make(
    "div",
    { id: "pm-study", class: "in-play" },
    div("buttons", action("auto", t("script-solver-auto")), action("steps", t("script-solver-steps")), action("scan", t("script-solver-scan")), action("rate", t("script-rate"))),
    make("div", { class: "rated", role: "status" }),
    div("listing"),
    make("label", { class: "tick" }, make("input", { type: "checkbox", id: "pm-trust" }), t("script-solver-trust")),
    div("tool-settings"),
    div("buttons", action("correct", t("script-solver-correct")), action("again", t("script-solver-again"))),
    share,
  );
}

function setup() {
  const variant = make("select", { name: "variant" }, ...[...grids()].map(([value, name]) => make("option", { value }, name)));
  const text = make("textarea", { name: "text", rows: "3", spellcheck: "false", autocomplete: "off", autocapitalize: "off", placeholder: t("script-setup-paste-help") });
  const form = make(
    "form",
    { id: "pm-load" },
    div("filters", make("label", {}, t("script-setup-variant"), variant), make("label", {}, t("script-setup-level"), make("select", { name: "level" })), action("deal", t("script-setup-new"))),
    make("label", { class: "grow" }, t("script-setup-paste"), text),
    div("buttons", make("button", {}, t("script-setup-load")), action("blank", t("script-setup-blank"))),
    make("p", { class: "problem", role: "alert" }),
  );
  return make("details", { class: "setup" }, make("summary", {}, t("script-setup")), form);
}

/**
 * Fills the container. An older template has controls of its own there, which these replace.
 * @param {HTMLElement} app
 */
export function buildView(app) {
  const games = make("section", { class: "games", "aria-labelledby": "pm-games" }, make("h2", { id: "pm-games" }, t("script-games")), make("ul"), make("p", { class: "meta", role: "status" }));
  // It takes the focus when a browser gives none to a button, so that the keys still work.
  const play = make("div", { class: "play", tabindex: "-1" }, screen(), div("shelf", study(), setup(), games));
  // Until there is a game.
  for (const part of all(play, ".controls, #pm-study")) part.inert = true;
  for (const part of all(play, ".in-draft")) part.hidden = true;
  app.replaceChildren(play, ...app.querySelectorAll("datalist"));
  return play;
}
