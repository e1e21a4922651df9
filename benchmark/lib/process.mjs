// Timing whole processes.

import { spawnSync } from "node:child_process";

/** Runs a command to its end, and returns what it printed and the microseconds it took. */
export function run(command, input) {
  const result = spawnSync(process.env.STOPWATCH, command, { input, encoding: "utf8", maxBuffer: Infinity });
  if (result.status !== 0) throw new Error(`${command.join(" ")} failed: ${result.error ?? result.stderr}`);
  return { micros: Number(result.stderr.trimEnd().split("\n").at(-1)), output: result.stdout };
}

/** Runs the commands in turn, `rounds` times over, and returns the fastest run of each. */
export function race(commands, rounds) {
  let best = commands.map((command) => run(command));
  for (let round = 1; round < rounds; round++) {
    const runs = commands.map((command) => run(command));
    best = best.map((old, index) => (runs[index].micros < old.micros ? runs[index] : old));
  }
  return best;
}
