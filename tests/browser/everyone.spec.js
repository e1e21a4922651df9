import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.js";
import { OTHER, PUZZLE, SOLUTION, edited } from "./support/puzzles.js";

/** Each leaves the page in a view for axe to check, starting from the one before. */
const VIEWS = {
  async "notes and colours"(app) {
    await app.type("r1c1", "7");
    await app.type("r1c3", "n", "1", "9", "m", "6", "m", "9", "f");
  },
  async "candidates and clashes"(app) {
    await app.type("r2c1", "n", "8", "Control+c");
    await app.press("Check Consistency", "Solution");
    await expect(app.solution).toBeVisible();
  },
  async hint(app) {
    await app.press("Undo", "Hint");
    await expect(app.status).toContainText("again");
    await app.press("Hint", "Hint");
  },
  async walkthrough(app) {
    await app.press("Walkthrough", "Hardest step");
  },
  pause: (app) => app.press("Back to the game", "Pause"),
  async lesson(app) {
    await app.press("Resume", "Learn");
    const list = app.dialog.getByRole("combobox");
    await ((await list.isVisible()) ? list.selectOption("XY-Chain") : app.press("XY-Chain"));
    await expect(app.dialog.getByRole("table")).toBeVisible();
  },
  "my games": (app) => app.press("Close", "My games"),
  statistics: (app) => app.press("Close", "Statistics"),
  share: (app) => app.press("Close", "Share"),
  settings: (app) => app.press("Close", "Settings"),
  help: (app) => app.press("Close", "Help"),
  async picker(app) {
    await app.press("Close");
    await app.openFile(`${PUZZLE}\n${OTHER}\n${OTHER.slice(1)}\n`);
    await expect(app.dialog).toContainText("easy");
  },
  entering: (app) => app.press("Close", "Enter New Puzzle"),
};

for (const [colorScheme, width, height] of [["light", 1280, 800], ["dark", 390, 844]]) {
  test(`axe finds nothing in any view, ${colorScheme} at ${width} px`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await app.open();
    for (const [view, show] of Object.entries(VIEWS)) {
      await show(app);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false, resultTypes: ["violations"] }).analyze();
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
      expect.soft(found, view).toEqual([]);
    }
  });
}

test("the board is one tab stop, and says what happens on it", async ({ app, page }) => {
  await app.open();
  await expect(app.board.locator("[tabindex='0']")).toHaveCount(1);
  await app.button("Pause").focus();
  await page.keyboard.press("Tab");
  await expect(app.cell("r1c1")).toHaveAttribute("aria-selected", "true");
  await expect(app.cell("r1c2")).toHaveAccessibleName("row 1, column 2, 8, given");

  for (const [key, words] of [
    ["7", "row 1, column 1, 7"],
    ["r", "row 1: 7, 8, blank, blank, blank, 4, blank, blank, blank. Missing 1, 2, 3, 5, 6, 9."],
    ["c", /^column 1: 7, blank/],
    ["b", /^box 1: 7, 8, blank/],
    ["Control+c", "candidates shown"],
    ["Control+z", "undo: row 1, column 1, empty, candidates 1 2 3 6 7 9"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("main [aria-live]")).toHaveText(words);
  }
  await page.keyboard.press("Tab");
  await expect(app.button("1")).toBeFocused();
});

test("? opens the help, whose keys stay off the board, and Escape returns", async ({ app, page }) => {
  await app.open();
  await app.type("r1c1", "?");
  await expect(app.dialog).toContainText(/The rules.*Entering a puzzle.*Solving.*Keys/);
  await page.keyboard.press("5");
  await page.keyboard.press("Escape");
  await expect(app.cell("r1c1")).toBeFocused();
  await app.expectDigits(PUZZLE);
});

test("a whole game can be played on hints alone, from the keyboard", async ({ app, page }) => {
  await app.open(edited(SOLUTION, { r1c1: ".", r1c2: ".", r2c1: ".", r5c5: "." }));
  for (let left = 4; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(app.status).toContainText("again");
    for (const key of "hhh") await page.keyboard.press(key);
  }
  await expect(app.status).toContainText("Solved!");
});

test("the focus is not lost when its control goes", async ({ app, page }) => {
  await app.open();
  await app.type("r1c1", "7");
  await app.button("Undo").press("Enter");
  await expect(app.cell("r1c1")).toBeFocused();
  await app.press("My games");
  await app.button("Delete").press("Enter");
  await expect(app.dialog.locator(":focus")).toHaveCount(1);
  await app.press("Undo delete", "Close");
  await page.keyboard.press("Control+y");
  await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
});

test("the chosen theme is remembered", async ({ app, page }) => {
  await app.open();
  await app.press("Settings");
  await app.dialog.getByLabel("Theme").selectOption("dark");
  await page.reload();
  await expect(app.board).toHaveCSS("background-color", "rgb(30, 34, 32)");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  for (const [width, height] of [[320, 568], [568, 320], [390, 844], [844, 390], [640, 400], [820, 1180]]) {
    test(`board and pad fit ${width}×${height}, with keys of 44 px`, async ({ app, page }) => {
      await page.setViewportSize({ width, height });
      await app.open();
      await app.cell("r1c1").tap();
      await app.button("7").tap();
      await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
      await app.showCandidates.dispatchEvent("click");
      await expect(app.board).toBeInViewport({ ratio: 0.999 });
      for (const key of await page.locator(".pad button").all()) {
        await expect(key).toBeInViewport({ ratio: 0.99 });
        const size = await key.boundingBox();
        expect(Math.min(size.width, size.height)).toBeGreaterThanOrEqual(44);
      }
      expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, width]);

      // Whatever a control further down does, its result comes into view beside the board.
      await app.press("Get New Puzzle");
      await expect(app.button("1")).toBeInViewport();
      await app.press("Hint");
      await expect(app.status.getByText("Press Hint again")).toBeInViewport();
      await expect(app.board).toBeInViewport({ ratio: 0.999 });
    });
  }
});

test("the board's frame is painted before the wasm arrives, and stays put", async ({ app, page, site }) => {
  const held = new Promise((resolve) => {
    site.intercept = (request, response) => request.url.endsWith("page_bg.wasm") && !resolve({ request, response });
  });
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  const { request, response } = await held;
  const frame = await page.locator(".grid").boundingBox();
  site.intercept = () => false;
  response.writeHead(307, { location: site.url + request.url.slice(1) }).end();
  await expect(app.phase).toContainText("easy");
  expect(await app.board.boundingBox()).toEqual(frame);
});
