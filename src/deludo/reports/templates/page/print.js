
// Paper can neither unfold nor scroll. A wide table is printed in blocks, each with the key columns.

const LINE_IN_DIGITS = 112;
const PADDING_IN_DIGITS = 1.6;
let printed = null;

function columnWidths(table) {
  const widths = [];
  for (const cell of all("th, td:not([colspan])", table)) {
    const words = cell.matches("th") ? cell.textContent.split(" ") : [cell.textContent];
    const width = Math.max(...words.map((word) => word.length)) + (cell.querySelector(".flag") ? 2 : 0);
    widths[cell.cellIndex] = Math.max(widths[cell.cellIndex] ?? 0, width + PADDING_IN_DIGITS);
  }
  return widths;
}

function columnBlocks(table) {
  const widths = columnWidths(table);
  const stubs = [...new Set(all(".stub", table).map((cell) => cell.cellIndex))];
  const room = LINE_IN_DIGITS - stubs.reduce((sum, column) => sum + widths[column], 0);
  const blocks = [];
  let left = 0;
  widths.forEach((width, column) => {
    if (stubs.includes(column)) return;
    if (width > left) {
      blocks.push(new Set(stubs));
      left = room;
    }
    blocks.at(-1).add(column);
    left -= width;
  });
  return blocks;
}

function block(table, columns) {
  const copy = table.cloneNode(true);
  for (const row of [...copy.rows]) {
    for (const cell of [...row.cells].filter((each) => !columns.has(each.cellIndex) || each.colSpan > 1)) cell.remove();
    if (!row.querySelector("th[scope=col], td:not(.stub, :empty)")) row.remove();
  }
  for (const element of all("[id]", copy)) element.removeAttribute("id");
  copy.classList.add("block");
  return copy;
}

addEventListener("beforeprint", () => {
  if (printed) return;
  if (results) listMore(unlisted.length);
  printed = all("details:not([open])");
  for (const details of printed) details.open = true;
  for (const table of all(".printed.cell")) {
    const blocks = columnBlocks(table);
    if (blocks.length < 2) continue;
    table.after(...blocks.map((columns) => block(table, columns)));
    table.classList.add("split");
  }
});
addEventListener("afterprint", () => {
  for (const details of printed ?? []) details.open = false;
  for (const copy of all(".block")) copy.remove();
  for (const table of all(".split")) table.classList.remove("split");
  printed = null;
});
