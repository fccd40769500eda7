// Times the module's hints: every step of 100 generated puzzles, spread over the levels.
// It counts processor time, so that other work on the machine does not swell the figures.

import { ask } from "./engine.js";

const { levels } = ask("about", {});
/** @type {number[]} */
const times = [];
for (let seed = 0; seed < 100; seed++) {
  const { puzzle } = ask("generate", { level: levels[seed % levels.length], seed });
  for (let position = puzzle.position, more = true; more; ) {
    const { values, candidates } = ask("read", { position });
    const play = { values, centre: candidates, corner: values.map(() => ""), trusted: true };
    const start = process.cpuUsage();
    const checked = ask("check", { position: puzzle.position, play });
    const { step } = ask("next", { position: checked.position ?? position });
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    more = step !== null;
    position = step?.after ?? position;
  }
}
times.sort((a, b) => a - b);
const at = (/** @type {number} */ share) => `${times[Math.floor((times.length - 1) * share)].toFixed(1)} ms`;
console.log(`${times.length} hints: median ${at(0.5)}, 95th percentile ${at(0.95)}, slowest ${at(1)}`);
