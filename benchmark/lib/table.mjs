// Printing results as Markdown.

/** Three significant figures, with no exponent. */
export const figure = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));

export const times = (ratio) => `${ratio.toFixed(1)}×`;

/** Prints rows under a header, with every column but the first to the right. */
export function printTable(title, header, rows) {
  const widths = header.map((_, column) =>
    Math.max(...[header, ...rows].map((row) => String(row[column]).length)),
  );
  const pad = (cell, column) => String(cell)[column ? "padStart" : "padEnd"](widths[column]);
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column ? ":" : "-"));
  const lines = [header, rule, ...rows].map((row) => `| ${row.map(pad).join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}
