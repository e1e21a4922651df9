// Reading sets of puzzles, and disguising them.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";

/** @typedef {{ name: string, puzzles: string[] }} PuzzleSet */
/** @typedef {{ puzzle: string, count: number, solution?: string }} KnownCount */

const COUNTS = "counts.txt";

/** The lines of a file, less blanks and `#` comments, each of which must match `pattern`. */
function readLines(path, pattern, expected) {
  const lines = readFileSync(path, "utf8").split("\n").map((line) => line.trim());
  const matters = (line) => line !== "" && !line.startsWith("#");
  const bad = lines.findIndex((line) => matters(line) && !pattern.test(line));
  if (bad >= 0) throw new Error(`${path}, line ${bad + 1}: expected ${expected}`);
  return lines.filter(matters);
}

/** @returns {string[]} */
export function readPuzzles(path) {
  return readLines(path, /^[0-9.]{81}$/, "81 digits or dots").map((line) => line.replaceAll("0", "."));
}

/** Each `.txt` file is a set, except that `counts.txt` holds `puzzle:count[:solution]`. */
export function readFolder(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".txt")).sort();
  const sets = files
    .filter((file) => file !== COUNTS)
    .map((file) => ({ name: basename(file, ".txt"), puzzles: readPuzzles(join(folder, file)) }))
    .filter((set) => set.puzzles.length > 0);
  if (sets.length === 0) throw new Error(`${folder} has no .txt file of puzzles`);

  const known = files.includes(COUNTS)
    ? readLines(join(folder, COUNTS), /^[0-9.]{81}:\d+(:\d{81})?$/, "puzzle:count[:solution]")
    : [];
  const counts = known
    .map((line) => line.split(":"))
    .map(([puzzle, count, solution]) => ({ puzzle, count: Number(count), solution }));
  return { sets, counts };
}

export const asText = (lines) => lines.join("\n") + "\n";

/** Returns a function that draws whole numbers below its argument, the same on every run. */
export function seededDraws(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

function shuffled(items, draw) {
  const rest = [...items];
  for (let last = rest.length - 1; last > 0; last--) {
    const other = draw(last + 1);
    [rest[last], rest[other]] = [rest[other], rest[last]];
  }
  return rest;
}

/** An equivalent puzzle: digits relabelled, lines and chutes shuffled, and perhaps transposed. */
export function disguise(puzzle, draw) {
  const three = () => shuffled([0, 1, 2], draw);
  const lines = () => three().flatMap((chute) => three().map((line) => 3 * chute + line));
  const [rows, columns, digits] = [lines(), lines(), shuffled("123456789", draw)];
  const [down, across] = draw(2) ? [9, 1] : [1, 9];
  const cells = rows.flatMap((row) => columns.map((column) => puzzle[down * row + across * column]));
  return cells.map((cell) => (cell === "." ? cell : digits[cell - 1])).join("");
}

/** The puzzles of a set, each disguised, in a new order. */
export function disguiseAll(puzzles) {
  const draw = seededDraws(9);
  return shuffled(puzzles, draw).map((puzzle) => disguise(puzzle, draw));
}
