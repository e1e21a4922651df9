// Runs each measure of the built page in a fresh browser profile. scripts/bench-page starts it.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { App } from "../../tests/browser/support/app.js";
import { serveSite } from "../../tests/browser/support/site.js";
import * as engine from "./engine.mjs";
import * as feel from "./feel.mjs";

const { chromium } = createRequire(new URL("../../tests/browser/", import.meta.url))("@playwright/test");
const measures = { ...feel, ...engine };
const [ratedFile, ...chosen] = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in measures));
if (unknown) throw new Error(`no such measure: ${unknown} (${Object.keys(measures).join(", ")})`);

const rated = readFileSync(ratedFile, "utf8").trim().split("\n").map((line) => line.split("\t"));
const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
console.log(`Chromium ${browser.version()}`);
for (const name of chosen.length > 0 ? chosen : Object.keys(measures)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  console.log(`\n${name}`);
  console.table(await measures[name](new App(page, site), rated));
  await page.close();
}
await browser.close();
site.close();
