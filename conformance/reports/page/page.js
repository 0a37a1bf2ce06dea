"use strict";
// Text from the results only ever enters the page as text nodes.
const ROWS_AT_A_TIME = 150;
const FILTERS = ["search", "device", "status", "category", "library"];
const DASHES = ["", "7 3", "2 3", "9 3 2 3"];
const MARKERS = ["M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "M-3.5-3.5h7v7h-7z", "M0-4.5L4.5 3.5h-9z", "M0-5L5 0L0 5L-5 0z", "M0 4.5L4.5-3.5h-9z"];
const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean));
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const columns = data.columns.map(([label, test, heading]) => ({ label, test, heading }));
const rows = data.rows.map(([model, variant]) => {
  const library = model.includes(":") || !model.includes("/") ? "own models" : model.split("/")[0];
  return { model, variant, library, cases: [] };
});
const cases = data.cases.map(([row, column, status, category, started, figures, details], number) => {
  const [name, word, symbol] = data.statuses[status];
  const { label, test } = columns[column];
  const id = `${label}/${rows[row].model}/${test}${rows[row].variant}`;
  const found = { id, number, label, status: name, word, symbol, figures, details };
  Object.assign(found, { row: rows[row], column, category: data.texts[category], started: data.texts[started] });
  return (rows[row].cases[column] = found);
});
// Models that several devices ran come first.
for (const row of rows) row.devices = new Set(row.cases.filter(Boolean).map((item) => item.label)).size;
rows.sort((a, b) => b.devices - a.devices);
const detail = (item, key) => data.texts[item.details[key] ?? 0];
const failed = (item) => item.word === "error" || item.word === "mismatch";

// The matrix

let matching = [], shownColumns = [], shownRows = 0, isMatch = () => true;

function offer(id, choices) {
  $(id).append(html("option", { value: "" }, "All"), ...choices.map(([value, text]) => html("option", { value }, text)));
}

function searchText(item) {
  const texts = ["reason", "ops", "causes", "marks", "fallback", "gate", "note"].map((key) => detail(item, key));
  return (item.text ??= [item.id, item.category, ...texts].join("\n").toLowerCase());
}

function readFilters() {
  const [search, device, status, category, library] = FILTERS.map((id) => $(id).value);
  const cause = /^cause:(.*)/.exec(search)?.[1];
  const words = cause ? [] : search.toLowerCase().split(/\s+/).filter(Boolean);
  return (item) =>
    (!device || item.label === device) &&
    (!status || item.status === status || (status === "failed" && failed(item))) &&
    (!category || item.category === category) &&
    (!library || item.row.library === library) &&
    (!cause || detail(item, "causes").split("\n").includes(cause)) &&
    words.every((word) => searchText(item).includes(word));
}

function drawMatrix() {
  isMatch = readFilters();
  const found = cases.filter(isMatch);
  const foundRows = new Set(found.map((item) => item.row));
  matching = rows.filter((row) => foundRows.has(row));
  shownColumns = [...new Set(found.map((item) => item.column))].sort((a, b) => a - b);
  const groups = shownColumns.filter((_, place) => startsGroup(place)).map((number) => {
    const colspan = shownColumns.filter((each) => columns[each].label === columns[number].label).length;
    return html("th", { scope: "colgroup", colspan, class: "first" }, columns[number].heading);
  });
  const tests = shownColumns.map((number, place) =>
    html("th", { scope: "col", class: startsGroup(place) ? "first" : "" }, columns[number].test));
  const corner = html("th", { scope: "col", rowspan: 2, class: "model" }, "Model");
  $("grid").replaceChildren(html("thead", {}, html("tr", {}, corner, groups), html("tr", {}, tests)), html("tbody", {}));
  $("grid").parentNode.hidden = !found.length;
  $("grid").parentNode.scrollTop = 0;
  $("count").textContent = found.length
    ? `${found.length.toLocaleString("en")} of ${cases.length.toLocaleString("en")} cases.`
    : "No case matches.";
  shownRows = 0;
  drawMoreRows();
  $("grid").querySelector(".cell")?.setAttribute("tabindex", 0);
}

const startsGroup = (place) => columns[shownColumns[place]].label !== columns[shownColumns[place - 1]]?.label;

function drawMoreRows() {
  $("grid").tBodies[0].append(...matching.slice(shownRows, (shownRows += ROWS_AT_A_TIME)).map(drawRow));
  $("more").hidden = shownRows >= matching.length;
  $("more").textContent = `Show more rows (${(matching.length - shownRows).toLocaleString("en")} left)`;
}

function drawRow(row) {
  const cut = row.model.indexOf("/") + 1;
  const name = [html("span", {}, row.model.slice(0, cut)), row.model.slice(cut), html("span", {}, row.variant && ` ${row.variant}`)];
  const cells = shownColumns.map((number, place) => {
    const item = row.cases[number];
    return html("td", { class: startsGroup(place) ? "first" : "" }, item && isMatch(item) && drawCell(item));
  });
  return html("tr", {}, html("th", { scope: "row", class: "model" }, name), cells);
}

function drawCell(item) {
  const word = failed(item) ? item.category : item.word;
  const marks = [detail(item, "marks"), detail(item, "gate")].filter(Boolean).join(", ");
  const label = `${item.id}: ${[item.word, item.category, marks].filter(Boolean).join(", ")}`;
  const attributes = { class: `cell ${item.word}`, tabindex: -1, "data-case": item.number, "aria-label": label };
  return html("button", attributes, `${item.symbol} ${word}`, marks && html("small", {}, marks));
}

function neighbour(cell, key) {
  const place = cell.parentNode.cellIndex;
  let row = cell.closest("tr");
  const beside = [...row.querySelectorAll(".cell")];
  const across = { ArrowLeft: beside.indexOf(cell) - 1, ArrowRight: beside.indexOf(cell) + 1, Home: 0, End: beside.length - 1 };
  if (key in across) return beside[across[key]] ?? cell;
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }[key];
  if (!steps) return null;
  for (let left = Math.abs(steps); left && row; ) {
    if (steps > 0 && !row.nextElementSibling) drawMoreRows();
    row = steps > 0 ? row.nextElementSibling : row.previousElementSibling;
    const next = row?.cells[place].firstChild ?? row?.querySelector(".cell");
    if (next) [cell, left] = [next, left - 1];
  }
  return cell;
}

// A case

const round = (value) => value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
const time = (ms) => ms !== null && (ms < 1 ? `${round(1000 * ms)} µs` : `${round(ms)} ms`);
const size = (bytes) => bytes !== null && `${round(bytes / 2 ** 20)} MiB`;
const facts = (pairs) =>
  html("dl", {}, pairs.filter(([, value]) => value).flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));

function withLinks(text) {
  const pieces = text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;)])/);
  return text && pieces.map((piece, place) => (place % 2 ? html("a", { href: piece, rel: "noreferrer" }, piece) : piece));
}

function listing(title, text, path) {
  const href = `./${path?.split("/").map(encodeURIComponent).join("/")}`;
  return text && [html("h3", {}, title), html("pre", { tabindex: 0 }, text), path && html("a", { href, class: "quiet" }, "Open the file")];
}

function openCase(item) {
  const [latency, host, first, hostPeak, devicePeak, margin, duration] = item.figures;
  const of = (key) => detail(item, key);
  const past = html("div", {});
  $("case-title").textContent = item.id;
  $("case-body").replaceChildren();
  filled($("case-body"), {}, [
    html("p", {}, html("span", { class: `chip ${item.word}` }, `${item.symbol} ${item.status}`), ` ${[item.category, of("marks")].filter(Boolean).join(", ")}`),
    facts([
      ["Reason", of("reason")], ["Also", of("others")], ["Operators to blame", of("ops")], ["Phase", of("phase")],
      ["Last phase without an error", of("reached")],
      ["Expectations", of("gate")], ["Note", withLinks(of("note"))], ["Ran on the CPU", of("fallback")],
      ["Unchecked", of("unchecked")], ["Remarks", of("notes")], ["Device", columns[item.column].heading],
      ["Run", item.started.slice(0, 16).replace("T", " ")], ["Checks", of("checks")],
      ["Margin", margin !== null && `${round(margin)} times`], ["Latency", time(latency)], ["Host share", time(host)],
      ["First step", time(first)], ["Host peak", size(hostPeak)], ["Device peak", size(devicePeak)],
      ["Cards", of("ranks")], ["Compiler", of("compilation")], ["Whole case", duration && `${round(duration)} s`],
    ]),
    past,
    listing("Top kernels, from the trace", of("kernels"), of("traceLink")),
    listing("Run it again", of("rerun")),
    listing("Reproducer", of("repro"), of("reproLink")),
    listing("Log", of("log"), of("logLink")),
  ]);
  if (!$("case").open) $("case").showModal();
  $("case").scrollTop = 0;
  if (data.trends) drawPast(past, item);
  remember(item.id);
}

function drawPast(place, item) {
  const [states, ...latencies] = data.trends.cases[item.number];
  const runs = data.trends.runs.slice(-states.length);
  const looks = { p: ["pass", "✓", "passed"], f: ["error", "✕", "failed"], s: ["skipped", "–", "was skipped"] };
  const marks = [...states].map((state, run) => {
    const [kind, symbol, word] = looks[state] ?? [];
    const title = `${runs[run]}: ${word}`;
    return kind && html("span", { class: `chip ${kind}`, role: "img", title, "aria-label": title }, symbol);
  });
  const points = latencies.map((value, run) => [run, value]).filter(([, value]) => value);
  const figure = html("div", {});
  place.append(html("h3", {}, "Over time, oldest first"), html("p", { class: "counts", style: "gap: 3px" }, marks), figure);
  if (points.length > 1) plot(figure, "Latency", runs, new Map([["latency", points]]), time);
}

// Plots

function plot(place, title, runs, series, format, fixedTop) {
  const all = [...series.values()].flat();
  if (!all.length) return place.replaceChildren(html("p", { class: "quiet" }, "No case was timed."));
  const width = place.clientWidth, height = 190, left = 58, right = 14, top = 12, bottom = 26;
  const highest = all.reduce((most, [, value]) => Math.max(most, value), 0);
  const unit = 10 ** Math.floor(Math.log10(highest / 4));
  const ceiling = fixedTop ?? 4 * unit * [1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10].find((step) => 4 * unit * step >= highest * 0.999);
  const x = (run) => left + 8 + (width - left - right - 8) * (runs.length > 1 ? run / (runs.length - 1) : 0.5);
  const y = (value) => top + (height - top - bottom) * (1 - value / ceiling);
  const parts = [0, 1, 2, 3, 4].map((step) => (step * ceiling) / 4).flatMap((value) => [
    svg("line", { class: "rule", x1: left, x2: width - right, y1: y(value), y2: y(value) }),
    svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, value ? format(value) : "0"),
  ]);
  for (const [run, anchor] of runs.length > 1 ? [[0, "start"], [runs.length - 1, "end"]] : [[0, "middle"]]) {
    parts.push(svg("text", { x: x(run), y: height - 6, "text-anchor": anchor }, runs[run].slice(0, 17)));
  }
  const legend = [], said = [];
  [...series].forEach(([name, points], number) => {
    if (!points.length) return;
    const colour = `var(--series-${number % MARKERS.length})`;
    const line = { fill: "none", stroke: colour, "stroke-width": 2, "stroke-dasharray": DASHES[number % DASHES.length] };
    const marker = (at, ...tip) => svg("path", { d: MARKERS[number % MARKERS.length], fill: colour, transform: at }, ...tip);
    const scale = runs.length > 40 ? 0.5 : 1;
    parts.push(
      svg("polyline", { ...line, points: points.map(([run, value]) => `${x(run)},${y(value)}`).join(" ") }),
      ...points.map(([run, value]) =>
        marker(`translate(${x(run)} ${y(value)}) scale(${scale})`, svg("title", {}, `${name}, ${runs[run]}: ${format(value)}`))),
    );
    const sample = svg("svg", { width: 30, height: 12, "aria-hidden": true }, svg("path", { ...line, d: "M0 6h30" }), marker("translate(15 6)"));
    legend.push(html("span", {}, sample, name));
    said.push(`${name} from ${format(points[0][1])} to ${format(points.at(-1)[1])}`);
  });
  const picture = svg("svg", { width, height, role: "img", "aria-label": `${title}: ${said.join("; ")}` }, parts);
  place.replaceChildren(picture, html("p", { class: "legend" }, legend));
}

function drawHistory() {
  const rates = new Map(), latencies = new Map();
  for (const [run, heading, rate, latency] of data.trends.points) {
    for (const series of [rates, latencies]) if (!series.has(heading)) series.set(heading, []);
    rates.get(heading).push([run, rate]);
    if (latency) latencies.get(heading).push([run, latency]);
  }
  plot($("rate-plot"), "Pass rate", data.trends.runs, rates, (value) => `${Math.floor(10 * value) / 10}%`, 100);
  plot($("latency-plot"), "Latency", data.trends.runs, latencies, round);
}

// The address holds the filters and the open case, so that a view can be sent to someone.

function remember(openId) {
  const state = [...FILTERS.map((id) => [id, $(id).value]), ["case", openId]].filter(([, value]) => value);
  try {
    history.replaceState(null, "", `#${new URLSearchParams(state)}`);
  } catch {} // A sandboxed frame forbids it.
}

function setFilters(values) {
  for (const id of FILTERS) {
    $(id).value = values.get(id) ?? "";
    if ($(id).selectedIndex < 0) $(id).value = "";
  }
  drawMatrix();
}

function restore() {
  const state = new URLSearchParams(location.hash.slice(1));
  setFilters(state);
  const item = state.has("case") && cases.find((each) => each.id === state.get("case"));
  if (item) openCase(item);
}

const distinct = (values) => [...new Set(values)].filter(Boolean).sort().map((value) => [value, value]);
offer("device", [...new Map(columns.map((column) => [column.label, column.heading]))]);
offer("status", [["failed", "any failure"], ...data.statuses.map(([name, word, symbol]) => [name, `${symbol} ${word}`])]);
offer("category", distinct(cases.map((item) => item.category)));
offer("library", distinct(rows.map((row) => row.library)));

$("filters").addEventListener("input", () => { drawMatrix(); remember(); });
$("filters").addEventListener("submit", (event) => { event.preventDefault(); $("grid").querySelector(".cell")?.focus(); });
$("clear").addEventListener("click", () => { setFilters(new Map()); remember(); });
$("more").addEventListener("click", () => {
  const last = $("grid").tBodies[0].lastChild;
  drawMoreRows();
  last.nextSibling?.querySelector(".cell").focus();
});
$("grid").parentNode.addEventListener("scroll", ({ target }) => {
  if (!$("more").hidden && target.scrollTop + 2 * target.clientHeight > target.scrollHeight) drawMoreRows();
});
$("grid").addEventListener("click", ({ target }) => {
  const cell = target.closest(".cell");
  if (cell) openCase(cases[cell.dataset.case]);
});
$("grid").addEventListener("focusin", ({ target }) => {
  $("grid").querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.setAttribute("tabindex", 0);
});
$("grid").addEventListener("keydown", (event) => {
  const next = !event.altKey && !event.metaKey && neighbour(event.target, event.key);
  if (next) { event.preventDefault(); next.focus(); }
});
$("case").addEventListener("close", () => $("case").open || remember());
$("case").addEventListener("click", ({ target }) => target === $("case") && $("case").close());
for (const button of document.querySelectorAll("[data-cause]")) {
  button.addEventListener("click", () => {
    setFilters(new Map([["search", `cause:${button.dataset.cause}`], ["device", button.dataset.label]]));
    remember();
    $("matrix").scrollIntoView();
    $("grid").querySelector(".cell")?.focus({ preventScroll: true });
  });
}
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== $("search") && !$("case").open) { event.preventDefault(); $("search").focus(); }
});
addEventListener("hashchange", () => location.hash.includes("=") && restore());
restore();
if (data.trends) {
  drawHistory();
  addEventListener("resize", drawHistory);
}
