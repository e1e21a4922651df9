// The known counts and solutions, from the command and from wasm.

import { run } from "../lib/process.mjs";
import { asText } from "../lib/puzzles.mjs";

export default async function ({ counts, ninefold, browser }) {
  if (counts.length === 0) return;
  const limit = Math.max(...counts.map(({ count }) => count)) + 1;
  const puzzles = counts.map(({ puzzle }) => puzzle);
  const lines = (args, inputs) => run([ninefold, ...args], asText(inputs)).output.split("\n");

  const native = lines(["count", "--limit", limit], puzzles).map(Number);
  const inWasm = await browser.evaluate(
    puzzles,
    ({ engine, length }, limit) =>
      Array.from({ length }, (_, index) => Number(engine.ninefold_count(index, BigInt(limit)))),
    limit,
  );
  counts.forEach(({ puzzle, count }, index) => {
    if (native[index] !== count || inWasm[index] !== count) {
      throw new Error(`${puzzle} has ${count} solutions, not ${native[index]} (${inWasm[index]} in wasm)`);
    }
  });

  const solved = counts.filter(({ count, solution }) => count === 1 && solution);
  const solutions = solved.length ? lines(["solve"], solved.map(({ puzzle }) => puzzle)) : [];
  const wrong = solved.find(({ solution }, index) => solutions[index] !== solution);
  if (wrong) throw new Error(`${wrong.puzzle} got the wrong solution`);
  console.log(`\nAll ${counts.length} known counts and ${solved.length} known solutions match.`);
}
