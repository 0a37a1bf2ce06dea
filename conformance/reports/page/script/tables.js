// Tables that sort and come a page at a time, with both in the address.

// Laying cells out is most of a page's time, so a wide table has fewer rows.
const A_PAGE = { mostRows: 200, fewestRows: 50, cells: 1200 };
// Set by a paged table: the page on which an element with a given `data-key` is.
let pageHolding = () => undefined;

function sortedRows(rows, columns) {
  const isDescending = state.sort?.startsWith("-");
  const column = columns.find((each) => each.key && each.key === state.sort?.slice(isDescending ? 1 : 0));
  if (!column) return rows;
  const valued = rows.map((row) => [column.value(row), row]);
  const order = ([a], [b]) => (a < b ? -1 : a > b ? 1 : 0) * (isDescending ? -1 : 1);
  // A row with no value is last either way.
  return [...valued.filter(([value]) => value !== null).sort(order), ...valued.filter(([value]) => value === null)].map(([, row]) => row);
}

function headerOf(column, classes, rowspan) {
  const { key, title } = column, order = state.sort === key ? "ascending" : state.sort === `-${key}` && "descending";
  const next = order === "ascending" || (!order && column.largestFirst) ? `-${key}` : key;
  const arrow = html("span", { "aria-hidden": "true" }, { ascending: " ▲", descending: " ▼" }[order]);
  const content = key ? html("a", { href: stepTo({ sort: next, page: "" }), "data-key": `sort ${key}`, title: "Sort" }, title, arrow) : title;
  return html("th", { scope: "col", class: classes, rowspan, "aria-sort": key && order }, content, column.summary && html("small", {}, column.summary));
}

// A column has a `title` and a `cell`. With a `key` and a `value` it sorts, and a `group` stands above it.
function table({ id, title, columns, rows, kind, isPaged = true, holds }) {
  const ordered = isPaged ? sortedRows(rows, columns) : rows;
  const perPage = Math.max(A_PAGE.fewestRows, Math.min(A_PAGE.mostRows, 50 * Math.floor(A_PAGE.cells / columns.length / 50)));
  const pages = isPaged ? Math.ceil(rows.length / perPage) : 1;
  const page = Math.max(1, Math.min(pages, Number.parseInt(state.page, 10) || 1));
  const shown = isPaged ? ordered.slice((page - 1) * perPage, page * perPage) : ordered;
  if (holds) pageHolding = (key) => 1 + Math.floor(ordered.findIndex((row) => holds(row, key)) / perPage);

  const startsGroup = (place) => columns[place].group && columns[place].group !== columns[place - 1]?.group;
  const classes = columns.map((column, place) => present([column.kind, startsGroup(place) && "first", kind === "grid" && !place && "name"]).join(" "));
  const hasGroups = columns.some((column) => column.group);
  const upper = columns.map((column, place) => {
    if (!column.group) return headerOf(column, classes[place], hasGroups && 2);
    const colspan = columns.filter((each) => each.group === column.group).length;
    return startsGroup(place) && html("th", { scope: "colgroup", colspan, class: "first" }, column.group);
  });
  const lower = hasGroups && html("tr", {}, columns.map((column, place) => column.group && headerOf(column, classes[place])));
  const body = shown.map((row) => html("tr", {}, columns.map((column, place) =>
    html(place ? "td" : "th", { scope: !place && "row", class: classes[place], "data-title": kind === "stack" && column.title }, column.cell(row)))));
  const element = html("table", { id, class: kind, "aria-label": title }, html("thead", {}, html("tr", {}, upper), lower), html("tbody", {}, body));
  element.querySelector(".cell")?.setAttribute("tabindex", 0);
  return rows.length && [html("div", { class: "scroll", role: "region", "aria-label": title }, element), pages > 1 && pager(page, pages, perPage, rows.length)];
}

function pager(page, pages, perPage, rows) {
  const to = (number, text) =>
    number >= 1 && number <= pages && number !== page
      ? html("a", { href: stepTo({ page: number > 1 && number }), "data-key": `page ${text}` }, text)
      : html("span", { class: "quiet" }, text);
  const span = `Rows ${whole((page - 1) * perPage + 1)} to ${whole(Math.min(rows, page * perPage))} of ${whole(rows)}`;
  return html("nav", { class: "pager", "aria-label": "Pages" }, to(1, "First"), to(page - 1, "Previous"), html("span", {}, span), to(page + 1, "Next"), to(pages, "Last"));
}

const count = (...children) => html("p", { class: "quiet" }, html("span", { id: "count", role: "status" }, children));

// The arrow keys move among these, and only one of a table is in the order of Tab.
const cellTo = (changes, key, tone, label, ...children) =>
  html("a", { href: stepTo(changes), class: `cell ${tone}`, tabindex: -1, "data-key": key, "aria-label": label }, children);

function neighbour(cell, key) {
  const place = cell.parentNode.cellIndex;
  let row = cell.closest("tr");
  const beside = [...row.querySelectorAll(".cell")];
  const across = { ArrowLeft: beside.indexOf(cell) - 1, ArrowRight: beside.indexOf(cell) + 1, Home: 0, End: beside.length - 1 };
  if (key in across) return beside[across[key]] ?? cell;
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[key];
  if (!steps) return null;
  for (let left = Math.abs(steps); left && row; ) {
    row = steps > 0 ? row.nextElementSibling : row.previousElementSibling;
    const next = row?.cells[place].querySelector(".cell") ?? row?.querySelector(".cell");
    if (next) [cell, left] = [next, left - 1];
  }
  return cell;
}

function moveAmongCells(event) {
  const next = event.target.matches(".cell") && !event.altKey && !event.metaKey && neighbour(event.target, event.key);
  if (next) { event.preventDefault(); next.focus(); }
}

function keepInSight({ target }) {
  const box = target.closest(".scroll");
  if (!box || target.closest(".name")) return;
  if (target.matches(".cell")) {
    box.querySelector('.cell[tabindex="0"]')?.setAttribute("tabindex", -1);
    target.setAttribute("tabindex", 0);
  }
  // A pointer's target must stay under it until the click ends.
  if (!target.matches(":focus-visible")) return;
  bringIntoSight(target);
}

// A browser does not know that the first column and the header lie over the rest.
function bringIntoSight(target) {
  const box = target.closest(".scroll"), own = target.getBoundingClientRect();
  box.scrollLeft += Math.max(0, own.right - box.getBoundingClientRect().left - box.clientWidth + 4);
  const covered = box.querySelector(".name")?.getBoundingClientRect().right ?? -Infinity;
  box.scrollLeft -= Math.max(0, covered + 4 - target.getBoundingClientRect().left);
  if (!target.closest("thead")) box.scrollTop -= Math.max(0, box.querySelector("thead").getBoundingClientRect().bottom + 4 - own.top);
}
