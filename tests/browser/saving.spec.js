import { App, expect, test } from "./support/app.js";
import { EMPTY, PUZZLE, edited } from "./support/puzzles.js";

test("a game survives a reload, with its candidates, undo and redo", async ({ app }) => {
  await app.open();
  await app.type("r1c1", "Control+c", "Control+2");
  await app.type("r1c3", "9");
  await app.type("r1c4", "5", "Control+z");
  await app.page.reload();
  await app.expectDigits(edited(PUZZLE, { r1c3: 9 }));
  await expect(app.cell("r1c1")).toHaveAttribute("data-candidates", "1367");
  await app.press("Redo");
  await app.expectDigits(edited(PUZZLE, { r1c3: 9, r1c4: 5 }));
  await app.press("Undo", "Undo", "Undo");
  await expect(app.cell("r1c1")).toHaveAttribute("data-candidates", "123679");
});

test("a half-typed puzzle survives a reload, and so does the game before it", async ({ app }) => {
  await app.open();
  await app.press("Enter New Puzzle");
  await app.type("r2c2", "4");
  await app.page.reload();
  await app.expectDigits(edited(EMPTY, { r2c2: 4 }));
  await app.press("Back to Previous Game");
  await app.expectDigits(PUZZLE);
});

test("two tabs show each other's moves", async ({ app, context, site }) => {
  await app.open();
  const other = new App(await context.newPage(), site);
  await other.open(null);
  await other.type("r1c1", "7");
  await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
  await app.type("r1c3", "9");
  await other.expectDigits(edited(PUZZLE, { r1c1: 7, r1c3: 9 }));
});

test("a damaged save is kept aside, and play goes on", async ({ app }) => {
  await app.open();
  await app.page.evaluate(() => localStorage.setItem("ninefold.session", '{"version":1,"fro'));
  await app.open(null);
  await expect(app.status).toContainText("damaged");
  expect(await app.page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,"fro');
});

test("with storage blocked, play goes on with a notice", async ({ app }) => {
  await app.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await app.open();
  await expect(app.status).toContainText("storage is blocked or full");
  await app.type("r1c1", "7");
  await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
});
