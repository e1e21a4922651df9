import { expect, test } from "./support/app.js";
import { PUZZLE, SOLUTION, edited } from "./support/puzzles.js";

// This file runs in Firefox as well as Chromium.
test("from a first visit, through a pasted puzzle and a reload, to the finish", async ({ app }) => {
  await app.open(null);
  await app.page.getByRole("combobox", { name: "Difficulty" }).selectOption("hard");
  await app.press("Get New Puzzle");
  await expect(app.phase).toContainText(/hard · \d\.\d/);

  await app.enterText(PUZZLE);
  await app.press("Freeze");
  await expect(app.phase).toContainText("Solving");
  await app.type("r1c1", "Control+c", "Control+2");
  await expect(app.cell("r1c1")).toHaveAttribute("data-candidates", "13679");
  await app.press("7", "Solution");
  await expect.poll(() => app.digits(app.solution)).toBe(SOLUTION);

  await app.page.reload();
  await app.expectDigits(edited(PUZZLE, { r1c1: 7 }));
  await app.press("Hint");
  await expect(app.status).toContainText("again for the technique");
  await app.press("Hint", "Hint", "Hint");
  await expect(app.status).toContainText(/Placed|Removed/);

  const digits = await app.digits();
  await app.type("r1c1");
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (digits[index] === ".") await app.page.keyboard.press(digit);
    await app.page.keyboard.press("Space");
  }
  await expect(app.status).toContainText("Solved!");
  await app.press("My games");
  await expect(app.dialog).toContainText(/Solved in \d+:\d\d, with help/);
});
