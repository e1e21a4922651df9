// Hard puzzles: natively beside drawing them from the crate, and the wait for one in Chromium.

import { race, run } from "../lib/process.mjs";
import { figure, printTable, times } from "../lib/table.mjs";

const NATIVE_PUZZLES = 500;
const BROWSER_PUZZLES = 1000;

/** Runs in the page. */
function timeEach({ engine, millis }, length) {
  return Array.from({ length }, (_, seed) => {
    const time = millis(() => engine.generate_hard(seed));
    if (!engine.latest_is_hard_and_unique()) throw new Error(`seed ${seed} gave no hard puzzle`);
    return time;
  });
}

export default async function ({ ninefold, peer, browser }) {
  const options = ["--level", "hard", "--count", NATIVE_PUZZLES, "--seed", 9, "--threads", 1];
  const runs = race([[ninefold, "generate", ...options], [peer, "hard", NATIVE_PUZZLES]], 3);
  if (run([ninefold, "count"], runs[0].output).output !== "1\n".repeat(NATIVE_PUZZLES)) {
    throw new Error("a generated puzzle has no unique solution");
  }
  const [ours, theirs] = runs.map(({ micros }) => micros / 1000 / NATIVE_PUZZLES);
  printTable(
    "Generating natively, one thread: ms a puzzle",
    ["level", "Ninefold", "drawn from the crate", "speed"],
    [["hard", figure(ours), figure(theirs), times(theirs / ours)]],
  );

  const waits = (await browser.evaluate([], timeEach, BROWSER_PUZZLES)).sort((a, b) => a - b);
  const percentile = (share) => figure(waits[Math.ceil((share / 100) * waits.length) - 1]);
  printTable(
    "Generating in Chromium: ms a puzzle",
    ["level", "median", "99th percentile", "slowest"],
    [["hard", ...[50, 99, 100].map(percentile)]],
  );
}
