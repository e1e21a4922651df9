import { fileURLToPath } from "node:url";
import { App, expect, test } from "./support/app.js";
import { PUZZLE, edited } from "./support/puzzles.js";

// scripts/test builds it unoptimised, so that both page and worker differ.
const NEXT_RELEASE = fileURLToPath(new URL("../../target/next-release", import.meta.url));

const installed = (app) => expect.poll(() => app.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const release = (app) => app.page.evaluate(() => document.getElementById("boot").src.match(/release-\w+/)[0]);

async function expectEngineWorks(app) {
  await app.press("Hint");
  await expect(app.status).toContainText("Press Hint again");
}

test("the app is installable, and allows no other origin", async ({ app, context }) => {
  await app.open();
  const devtools = await context.newCDPSession(app.page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.display).toMatch(/standalone/i);
  for (const icon of manifest.icons) expect((await app.page.request.get(icon.url)).ok()).toBe(true);
  const policy = app.page.locator("meta[http-equiv=Content-Security-Policy]");
  await expect(policy).toHaveAttribute("content", /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/);
});

test("after one visit, play, generation and hints need no network", async ({ app, site }) => {
  await app.open();
  await installed(app);
  site.close();
  await app.page.goto("about:blank");
  await app.open(null);
  await app.press("Get New Puzzle");
  await expect(app.status).toContainText("A new easy puzzle");
  await expectEngineWorks(app);
});

test("a new release arrives whole, and the game carries on", async ({ app, context, site }) => {
  await app.open();
  await installed(app);
  await app.type("r1c1", "7");
  const first = await release(app);

  // The old files are gone from the host, and the returning player's page is still the old one.
  site.folder = NEXT_RELEASE;
  await app.page.reload();
  await expect(app.status).toContainText("A new version");
  expect(await release(app)).toBe(first);

  const newer = new App(await context.newPage(), site);
  await newer.open(null);
  const second = await release(newer);
  expect(second).not.toBe(first);
  for (const [tab, name] of [[app, first], [newer, second]]) {
    await expectEngineWorks(tab);
    for (const worker of tab.page.workers()) expect(worker.url()).toContain(name);
  }

  await newer.page.close();
  await app.page.reload();
  await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
  expect(await release(app)).toBe(second);
  await expect.poll(() => app.page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(second)]);
  await app.press("Undo");
  await app.expectDigits(PUZZLE);
});

test.describe(() => {
  test.use({ expectErrors: true });

  test("a release that arrives only in part is not used", async ({ app, site }) => {
    await app.open();
    await installed(app);
    const first = await release(app);
    site.folder = NEXT_RELEASE;
    const refused = new Promise((resolve) => {
      site.intercept = (request, response) => request.url.endsWith("worker_bg.wasm") && response.writeHead(503).end(resolve);
    });
    await app.page.reload();
    await refused;
    await app.page.reload();
    await app.expectDigits(PUZZLE);
    expect(await release(app)).toBe(first);
    await expectEngineWorks(app);
  });
});
