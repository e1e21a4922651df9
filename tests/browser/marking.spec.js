import { expect, test } from "./support/app.js";
import { PUZZLE, SOLUTION, edited } from "./support/puzzles.js";

const notes = (app, cell, kind) => app.cell(cell).locator(`.${kind}-notes`);

async function choose(app, setting, value) {
  await app.press("Settings");
  const control = app.dialog.getByLabel(setting);
  await (typeof value === "string" ? control.selectOption(value) : control.setChecked(value));
  await app.press("Close");
}

test("notes leave the peers of a new number, and Undo brings them back", async ({ app }) => {
  await app.open();
  await app.type("r1c3", "Shift+Digit7", "n", "7", "9", "n");
  await expect(notes(app, "r1c3", "corner")).toHaveText("7");
  await expect(notes(app, "r1c3", "centre")).toHaveText("79");
  await app.type("r1c1", "7");
  await expect(app.cell("r1c3")).toHaveText("9");
  await app.press("Undo");
  await expect(app.cell("r1c3")).toHaveAccessibleName("row 1, column 3, empty, corner notes 7, centre notes 7 9");
  await app.type("r1c3", "Delete");
  await expect(app.cell("r1c3")).toHaveText("");
});

test("a drag or Shift+arrows selects several cells, to mark or colour at once", async ({ app }) => {
  await app.open();
  await app.cell("r2c1").hover();
  await app.page.mouse.down();
  await app.cell("r2c2").hover();
  await app.page.mouse.up();
  await app.page.keyboard.press("Shift+ArrowDown");
  const group = ["r2c1", "r2c2", "r3c2"];
  await app.expectCells("[aria-selected=true]", group);

  await app.press("1");
  await app.expectCells(":has(.centre-notes)", group);
  await app.press("Notes", "Colour", "orange", "Fill cells", "purple", "1");
  await app.expectCells("[data-colour=orange]:has([data-colour=purple])", group);
  await app.press("Undo", "Undo");
  await app.expectCells("[data-colour]", []);
});

test("houses and like digits stand out, and the pad counts what is left", async ({ app }) => {
  await app.open();
  await app.type("r1c2", "Control+c");
  expect(await app.cellsWith("[data-peer]")).toHaveLength(20);
  await app.expectCells("[data-same]", ["r1c2"]);
  const patches = (await app.page.locator(".patches path").getAttribute("d")).matchAll(/M(\d+) (\d+)/g);
  const patched = [...patches].map(([, x, y]) => `r${Math.ceil(y / 100)}c${Math.ceil(x / 100)}`);
  expect(patched).toEqual(await app.cellsWith("[data-candidates*='8']"));
  await expect(app.button("7")).toHaveAttribute("data-left", "6");
  await app.type("r1c1", "7");
  await expect(app.button("7")).toHaveAttribute("data-left", "5");
});

test("clashes or mistakes can be marked as they are made", async ({ app }) => {
  await app.open();
  await app.type("r1c1", "1");
  await app.type("r1c3", "8");
  await app.expectCells("[data-conflict]", []);
  await choose(app, "Mark as I play", "clashes");
  await app.expectCells("[data-conflict]", ["r1c2", "r1c3"]);
  await choose(app, "Mark as I play", "mistakes");
  await app.expectCells("[data-conflict]", ["r1c1", "r1c3"]);
});

test("a bookmark is one step away, even after a reload", async ({ app }) => {
  await app.open();
  await app.type("r1c1", "7", "s");
  await app.type("r1c3", "1", "ArrowRight", "5");
  await app.page.reload();
  await app.press("Back to bookmark");
  await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
});

test("in digit-first entry a tap enters the held digit, and a second takes it out", async ({ app }) => {
  await app.open();
  await choose(app, "Digit first", true);
  await app.press("9");
  for (const cell of ["r1c3", "r2c7", "r3c4", "r3c4"]) await app.cell(cell).click();
  await app.expectDigits(edited(PUZZLE, { r1c3: 9, r2c7: 9 }));
});

test("the timer pauses, stops at the finish, and feeds the statistics", async ({ app }) => {
  await app.page.clock.install({ time: "2026-12-25T12:00" });
  await app.page.clock.pauseAt("2026-12-25T12:01");
  await app.open(edited(SOLUTION, { r1c1: "." }));
  await expect(app.phase).toContainText("easy");
  const timer = app.page.getByRole("timer");
  await app.page.clock.runFor(65_000);
  await expect(timer).toHaveText("1:05");
  await app.press("Pause");
  await expect(app.cell("r1c2")).toBeHidden();
  await app.page.clock.runFor(30_000);
  await app.press("Resume");
  await app.type("r1c1", "7", "Control+z");
  await app.page.clock.runFor(30_000);
  await expect(timer).toHaveText("1:05");

  await app.press("Statistics");
  await expect(app.dialog.getByRole("row", { name: "easy" }).getByRole("cell")).toHaveText(["1", "1:05", "1:05", "1"]);
  await expect(app.dialog.getByRole("img")).toHaveAccessibleName("1 on 2026-12-25");
});

test("the daily puzzle follows the player's own date, and resumes", async ({ app, browser, site }) => {
  const daily = async (timezoneId, time) => {
    const away = new app.constructor(await browser.newPage({ timezoneId }), site);
    await away.page.clock.setFixedTime(time);
    await away.open();
    await away.press("Daily Puzzle");
    await expect(away.status).toContainText("daily puzzle of 2026-12-25");
    return away;
  };
  const east = await daily("Pacific/Auckland", "2026-12-24T12:00Z");
  const west = await daily("America/Los_Angeles", "2026-12-26T07:00Z");
  expect(await east.digits()).toBe(await west.digits());

  await east.type((await east.cellsWith(":not([data-given])"))[0], "1");
  const begun = await east.digits();
  await east.press("Enter New Puzzle", "Daily Puzzle");
  await east.expectDigits(begun);
  for (const away of [east, west]) await away.page.close();
});
