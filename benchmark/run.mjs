// Runs the files in measures/, in the order of their names. scripts/bench builds what they need.
//
// A measure exports one async function, which takes a `Bench`, prints its table and throws if an
// answer is wrong.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { Browser } from "./lib/browser.mjs";
import { readFolder } from "./lib/puzzles.mjs";

/**
 * @typedef {object} Bench
 * @property {import("./lib/puzzles.mjs").PuzzleSet[]} sets
 * @property {import("./lib/puzzles.mjs").KnownCount[]} counts
 * @property {string} ninefold The command's path.
 * @property {string} peer The path of the `sudoku` crate's command.
 * @property {Browser} browser
 * @property {string} scratch A folder that is removed at the end.
 */

const measures = new Map(
  readdirSync(new URL("measures", import.meta.url))
    .sort()
    .map((file) => [file.replace(/^\d+-|\.mjs$/g, ""), `./measures/${file}`]),
);

async function main(folder, ...chosen) {
  const unknown = chosen.find((name) => !measures.has(name));
  if (unknown) throw new Error(`no such measure: ${unknown} (${[...measures.keys()].join(", ")})`);

  const { NINEFOLD: ninefold, PEER: peer, WASM: wasm, CHROMIUM: chromium } = process.env;
  const puzzles = readFolder(folder);
  const browser = await Browser.open(chromium, wasm);
  const scratch = mkdtempSync(join(tmpdir(), "ninefold-bench-"));
  try {
    console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version}`);
    for (const [name, file] of measures) {
      if (chosen.length > 0 && !chosen.includes(name)) continue;
      const { default: measure } = await import(file);
      await measure({ ...puzzles, ninefold, peer, browser, scratch });
    }
  } finally {
    rmSync(scratch, { recursive: true });
    await browser.close();
  }
}

await main(...process.argv.slice(2)).catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
