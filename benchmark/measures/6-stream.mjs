// `ninefold count` on ten million lines: the gain from a second thread, and peak memory.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { run } from "../lib/process.mjs";
import { asText } from "../lib/puzzles.mjs";
import { figure, printTable, times } from "../lib/table.mjs";

const LINES = 10_000_000;
const ROUNDS = 3;

/** The most memory that a process has held so far, in MB. Only Linux tells. */
function peakMegabytes(pid) {
  try {
    const [, kibibytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
    return (kibibytes * 1024) / 1e6;
  } catch {
    return 0;
  }
}

async function watch([program, ...args], outputPath) {
  const output = openSync(outputPath, "w");
  const start = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", output, "ignore"] });
  let megabytes = 0;
  const poll = setInterval(() => (megabytes = Math.max(megabytes, peakMegabytes(child.pid))), 50);
  const [status] = await once(child, "exit").finally(() => clearInterval(poll));
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed`);
  return { seconds, megabytes };
}

export default async function ({ sets, ninefold, peer, scratch }) {
  const { name, puzzles } = sets.reduce((a, b) => (b.puzzles.length > a.puzzles.length ? b : a));
  const [single, input, output] = ["single", "input", "output"].map((file) => join(scratch, file));
  const text = asText(puzzles);
  const copies = Math.ceil(LINES / puzzles.length);
  appendFileSync(single, text);
  for (let copy = 0; copy < copies; copy++) appendFileSync(input, text);
  const expected = run([peer, "count", single]).output.repeat(copies);

  const results = [1, 2].map((threads) => ({ threads, seconds: Infinity, megabytes: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const result of results) {
      const command = [ninefold, "count", "--threads", result.threads, input];
      const { seconds, megabytes } = await watch(command, output);
      if (readFileSync(output, "latin1") !== expected) throw new Error("the counts differ from the crate's");
      result.seconds = Math.min(result.seconds, seconds);
      result.megabytes = Math.max(result.megabytes, megabytes);
    }
  }
  rmSync(input);

  const rows = results.map(({ threads, seconds, megabytes }) => [
    threads,
    figure(seconds),
    times(results[0].seconds / seconds),
    megabytes ? figure(megabytes) : "unknown",
  ]);
  const title = `Streaming ${(copies * puzzles.length).toLocaleString("en-GB")} lines of ${name}`;
  printTable(title, ["threads", "seconds", "speed", "peak MB"], rows);
}
