// Running the benchmark's wasm module in Chromium.

import { createRequire } from "node:module";

import { asText } from "./puzzles.mjs";

const { chromium } = createRequire(new URL("../../tests/browser/", import.meta.url))("@playwright/test");

// Playwright answers for this address, so nothing listens on it.
const ORIGIN = "http://localhost";
// An isolated page gets a clock that ticks every 5 µs, where others get 100.
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** Runs in the page. It leaves the module's exports in `engine`, and a stopwatch in `millis`. */
async function instantiate(text) {
  const { instance } = await WebAssembly.instantiateStreaming(fetch("engine.wasm"));
  const engine = instance.exports;
  const bytes = new TextEncoder().encode(text);
  const address = engine.text(bytes.length);
  new Uint8Array(engine.memory.buffer).set(bytes, address);
  const millis = (work) => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  return { engine, length: engine.load(), millis };
}

export class Browser {
  #browser;
  #wasm;

  static async open(executablePath, wasm) {
    const browser = new Browser();
    browser.#browser = await chromium.launch({ executablePath });
    browser.#wasm = wasm;
    return browser;
  }

  get version() {
    return this.#browser.version();
  }

  /** Calls `work({ engine, length, millis }, argument)` in a new page, with `puzzles` loaded. */
  async evaluate(puzzles, work, argument) {
    const page = await this.#browser.newPage();
    try {
      await page.route("**/", (route) => route.fulfill({ contentType: "text/html", headers: ISOLATED }));
      await page.route("**/engine.wasm", (route) => route.fulfill({ path: this.#wasm }));
      await page.goto(ORIGIN);
      const loaded = await page.evaluateHandle(instantiate, puzzles.length ? asText(puzzles) : "");
      return await loaded.evaluate(work, argument);
    } finally {
      await page.close();
    }
  }

  close() {
    return this.#browser.close();
  }
}
