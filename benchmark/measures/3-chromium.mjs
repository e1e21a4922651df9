// Solving and proving unique in Chromium, beside the crate in the same module.

import { disguiseAll } from "../lib/puzzles.mjs";
import { figure, printTable, times } from "../lib/table.mjs";

/** Runs in the page. Checking the answers first also warms both engines up. */
function timeBoth({ engine, length, millis }) {
  for (let index = 0; index < length; index++) {
    if (!engine.engines_agree(index)) throw new Error(`the engines disagree on puzzle ${index + 1}`);
  }
  const solvers = [engine.ninefold_solve, engine.peer_solve];
  let best = [Infinity, Infinity];
  const start = performance.now();
  for (let round = 0; round < 3 || performance.now() - start < 500; round++) {
    best = solvers.map((solve, side) => Math.min(best[side], millis(() => solve(0, length))));
  }
  return best.map((total) => (1000 * total) / length);
}

export default async function ({ sets, browser }) {
  const rows = [];
  for (const { name, puzzles } of sets) {
    const [ours, theirs] = await browser.evaluate(puzzles, timeBoth);
    const [oursDisguised, theirsDisguised] = await browser.evaluate(disguiseAll(puzzles), timeBoth);
    const ratios = [theirs / ours, theirsDisguised / oursDisguised];
    rows.push([name, figure(ours), figure(theirs), ...ratios.map(times)]);
  }
  printTable("Chromium: µs a puzzle", ["set", "Ninefold", "crate", "speed", "disguised"], rows);
}
