// Solving and proving unique in Chromium, beside the crate in the same module.

import { disguiseAll } from "../lib/puzzles.mjs";
import { figure, printTable, times } from "../lib/table.mjs";

/** Runs in the page. Checking the answers first also warms both engines up. */
function timeBoth({ engine, length, millis }) {
  for (let index = 0; index < length; index++) {
    if (!engine.engines_agree(index)) throw new Error(`the engines disagree on puzzle ${index + 1}`);
  }
  // Each slice lasts a millisecond or two, so some round of it runs without being interrupted.
  const slices = Math.min(length, Math.ceil(millis(() => engine.ninefold_solve(0, length))));
  const edge = (slice) => Math.floor((slice * length) / slices);
  const sides = [engine.ninefold_solve, engine.peer_solve].map((solve) => ({
    solve,
    best: new Float64Array(slices).fill(Infinity),
  }));
  const start = performance.now();
  for (let round = 0; round < 5 || performance.now() - start < 500; round++) {
    for (let slice = 0; slice < slices; slice++) {
      for (const { solve, best } of sides) {
        best[slice] = Math.min(best[slice], millis(() => solve(edge(slice), edge(slice + 1))));
      }
    }
  }
  return sides.map(({ best }) => (1000 * best.reduce((sum, time) => sum + time)) / length);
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
