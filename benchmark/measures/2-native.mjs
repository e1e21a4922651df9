// `ninefold count --threads 1` beside the crate, each as a whole process.

import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { race } from "../lib/process.mjs";
import { asText, disguiseAll } from "../lib/puzzles.mjs";
import { figure, printTable, times } from "../lib/table.mjs";

/** Small sets are over in milliseconds, so they need more rounds to find a quiet one. */
const roundsFor = (puzzles) => (puzzles.length < 5000 ? 25 : 5);

export default async function ({ sets, ninefold, peer, scratch }) {
  const file = join(scratch, "set.txt");
  const compare = (name, puzzles) => {
    writeFileSync(file, asText(puzzles));
    const commands = [[ninefold, "count", "--threads", 1, file], [peer, "count", file]];
    const [ours, theirs] = race(commands, roundsFor(puzzles));
    if (ours.output !== theirs.output) throw new Error(`the counts for ${name} differ from the crate's`);
    return [ours.micros / puzzles.length, theirs.micros / puzzles.length];
  };

  const rows = sets.map(({ name, puzzles }) => {
    const [ours, theirs] = compare(name, puzzles);
    const [oursDisguised, theirsDisguised] = compare(`${name}, disguised`, disguiseAll(puzzles));
    const ratios = [theirs / ours, theirsDisguised / oursDisguised];
    return [name, puzzles.length, figure(ours), figure(theirs), ...ratios.map(times)];
  });
  const header = ["set", "puzzles", "Ninefold", "crate", "speed", "disguised"];
  printTable("Native, whole process, one thread: µs a puzzle", header, rows);
}
