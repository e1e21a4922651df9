// The slowest single grid in Chromium: of each set, of random sparse grids, and of known traps.

import { fileURLToPath } from "node:url";

import { disguise, readPuzzles, seededDraws } from "../lib/puzzles.mjs";
import { figure, printTable } from "../lib/table.mjs";

const TRAPS = fileURLToPath(new URL("../traps.txt", import.meta.url));

const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const sees = (a, b) => a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || boxOf(a) === boxOf(b);

/** Up to 24 givens that do not clash. Few different digits make contradictions likelier. */
function sparseGrid(draw) {
  const cells = Array(81).fill(".");
  const digits = 3 + draw(7);
  for (let tries = draw(25); tries > 0; tries--) {
    const [cell, digit] = [draw(81), 1 + draw(digits)];
    if (!cells.some((other, place) => other === digit && sees(cell, place))) cells[cell] = digit;
  }
  return cells.join("");
}

/** Runs in the page. Each grid's time is its best of three, since any run may be interrupted. */
function findSlowest({ engine, length, millis }) {
  const best = new Float64Array(length).fill(Infinity);
  for (let round = 0; round < 3; round++) {
    best.forEach((old, index) => {
      best[index] = Math.min(old, millis(() => engine.ninefold_solve(index, index + 1)));
    });
  }
  const index = best.reduce((slowest, time, index) => (time > best[slowest] ? index : slowest), 0);
  return { index, warm: best[index] };
}

/** Runs in a new page, where the solver has yet to be compiled. */
const firstCall = ({ engine, millis }) => millis(() => engine.ninefold_solve(0, 1));

export default async function ({ sets, browser }) {
  const draw = seededDraws(9);
  const disguises = (trap) => [trap, ...Array.from({ length: 100 }, () => disguise(trap, draw))];
  const extra = [
    { name: "random sparse grids", puzzles: Array.from({ length: 50_000 }, () => sparseGrid(draw)) },
    { name: "traps, disguised", puzzles: readPuzzles(TRAPS).flatMap(disguises) },
  ];

  const rows = [];
  for (const { name, puzzles } of [...sets, ...extra]) {
    const { index, warm } = await browser.evaluate(puzzles, findSlowest);
    const cold = [];
    while (cold.length < 3) cold.push(await browser.evaluate([puzzles[index]], firstCall));
    rows.push([name, puzzles.length, figure(warm), figure(Math.min(...cold))]);
  }
  printTable("Chromium, the slowest grid: ms", ["set", "grids", "warm", "as a page's first call"], rows);
}
