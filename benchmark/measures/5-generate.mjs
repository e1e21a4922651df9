// Hard puzzles: natively beside drawing them from the crate, and the wait for one in Chromium.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { race, run } from "../lib/process.mjs";
import { figure, printTable, times } from "../lib/table.mjs";

const NATIVE_PUZZLES = 500;
const DRAWS = 20_000;
const BROWSER_PUZZLES = 1000;

/** Runs in the page. */
function timeEach({ engine, millis }, length) {
  return Array.from({ length }, (_, seed) => {
    const time = millis(() => engine.generate_hard(seed));
    if (!engine.latest_is_hard_and_unique()) throw new Error(`seed ${seed} gave no hard puzzle`);
    return time;
  });
}

export default async function ({ ninefold, peer, browser, scratch }) {
  const options = ["--level", "hard", "--count", NATIVE_PUZZLES, "--seed", 9, "--threads", 1];
  const [generated, drawn] = race([[ninefold, "generate", ...options], [peer, "draw", DRAWS]], 3);
  const hardOnes = ({ output }) => {
    const file = join(scratch, "generated.txt");
    writeFileSync(file, output);
    return Number(run([peer, "hard", file]).output);
  };
  if (hardOnes(generated) !== NATIVE_PUZZLES) throw new Error("a generated puzzle is not hard");

  // Picking the hard ones out of the crate's draws is not timed, which favours the crate.
  const kept = hardOnes(drawn);
  const [ours, theirs] = [generated.micros / 1000 / NATIVE_PUZZLES, drawn.micros / 1000 / kept];
  printTable(
    "Generating natively, one thread: ms a puzzle",
    ["level", "Ninefold", "drawn from the crate", "draws for each", "speed"],
    [["hard", figure(ours), figure(theirs), Math.round(DRAWS / kept), times(theirs / ours)]],
  );

  const waits = (await browser.evaluate([], timeEach, BROWSER_PUZZLES)).sort((a, b) => a - b);
  const percentile = (share) => figure(waits[Math.ceil((share / 100) * waits.length) - 1]);
  printTable(
    "Generating in Chromium: ms a puzzle",
    ["level", "median", "99th percentile", "slowest"],
    [["hard", ...[50, 99, 100].map(percentile)]],
  );
}
