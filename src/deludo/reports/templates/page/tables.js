
// Choosing a cell, by pointer or by keyboard. A table is one stop for the tab key, beside its flagged cells.

const CELLS = ".printed td[id], .printed .flag[id]";
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function chooseCell(cell) {
  if (!cell.matches("a")) cell.tabIndex = -1;
  cell.focus({ preventScroll: true });
  choose(recordAt(cell.id), cell);
}

// Each key column sticks beside the last. A cell must not come to rest under them, or under the heading.
function pinHeadings(box) {
  const table = box.querySelector(".printed");
  const stubs = all(".stub", table.tBodies[0].querySelector("tr:has(th.stub)") ?? table.rows[0]);
  let left = 0;
  for (const stub of stubs) {
    table.style.setProperty(`--left-${stub.cellIndex}`, `${left}px`);
    left += stub.getBoundingClientRect().width;
  }
  const isTooWide = left > 0.6 * box.clientWidth;
  table.classList.toggle("unpinned", isTooWide);
  box.style.scrollPaddingLeft = `${isTooWide ? 0 : left}px`;
  box.style.scrollPaddingTop = `${table.querySelector(".head")?.offsetHeight ?? 0}px`;
}

function neighbour(cell, [down, right]) {
  const start = cell.closest("td");
  const others = all(CELLS, start);
  const within = others[others.indexOf(cell) + down + right];
  if (within) return within;
  const { rows } = cell.closest("table");
  let [row, column] = [start.parentElement.rowIndex + down, start.cellIndex + right];
  for (; rows[row] && column >= 0 && column < start.parentElement.cells.length; row += down, column += right) {
    const next = rows[row].cells[column];
    const found = next?.matches(CELLS) ? next : next?.querySelector(CELLS);
    if (found?.checkVisibility()) return found;
  }
  return cell;
}

// The panel may have opened over it.
function uncover(cell) {
  const [own, over] = [cell, panel].map((element) => element.getBoundingClientRect());
  if (own.left < over.right && own.bottom > over.top) scrollBy(0, own.bottom - over.top + 24);
}

addEventListener("click", (event) => {
  const cell = event.target.closest(CELLS);
  if (!cell || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  chooseCell(cell);
  uncover(cell);
  setAddress(`#${cell.id}`);
});

addEventListener("keydown", (event) => {
  const box = event.target.closest?.(".scroll:has(.printed)");
  if (!box || event.altKey || event.ctrlKey || event.metaKey || !(STEPS[event.key] || event.key === "Enter")) return;
  const current = event.target.closest(CELLS);
  const cell = current ? neighbour(current, STEPS[event.key] ?? [0, 0]) : all(CELLS, box).find((c) => c.checkVisibility());
  if (!cell) return;
  event.preventDefault();
  chooseCell(cell);
  pinHeadings(box);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  uncover(cell);
  if (current && event.key === "Enter") {
    setAddress(`#${cell.id}`);
    panel.focus();
  }
});

// Many systems hide their scroll bars, and a table would seem to end where its box does.
function markCutEdges(box) {
  box.classList.toggle("cut-right", box.scrollLeft + box.clientWidth < box.scrollWidth - 1);
  box.classList.toggle("cut-below", box.scrollTop + box.clientHeight < box.scrollHeight - 1);
}

const resizing = new ResizeObserver((entries) => entries.forEach(({ target }) => markCutEdges(target)));
for (const box of all(".scroll")) {
  resizing.observe(box);
  box.addEventListener("scroll", () => {
    markCutEdges(box);
    if (box.querySelector(".printed")) pinHeadings(box);
  });
}

// A formula that is wider than its line scrolls, which the keyboard must be able to do too.
const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});
for (const line of all("p:has(math)")) widths.observe(line);
