// Plots over runs. Each is drawn again when its width changes.

const DASHES = ["", "7 3", "2 3", "9 3 2 3"];
const MARKERS = ["M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "M-3.5-3.5h7v7h-7z", "M0-4.5L4.5 3.5h-9z", "M0-5L5 0L0 5L-5 0z", "M0 4.5L4.5-3.5h-9z"];
const PLOT = { height: 190, left: 62, right: 14, top: 12, bottom: 26 };

// A line has a `name`, a `look` and `points`. Neighbours are joined only if they have the same `basis`.
function plot(title, lines, format, fixedTop) {
  const place = html("div", { class: "plot" }), picture = html("div", {});
  const legend = lines.map(({ name, look }) => html("span", {},
    svg("svg", { width: 30, height: 12, "aria-hidden": "true" }, svg("path", { ...strokeOf(look), d: "M0 6h30" }), marker(look, "translate(15 6)")), name));
  picture.style.height = `${PLOT.height}px`;
  new ResizeObserver(() => picture.clientWidth && replace(picture, drawPlot(title, lines, format, fixedTop, picture.clientWidth))).observe(picture);
  return filled(place, {}, [picture, html("p", { class: "legend" }, legend)]);
}

const colourOf = (look) => `var(--series-${look % MARKERS.length})`;
const strokeOf = (look) => ({ fill: "none", stroke: colourOf(look), "stroke-width": 2, "stroke-dasharray": DASHES[look % DASHES.length] });
const marker = (look, transform, tip) => svg("path", { d: MARKERS[look % MARKERS.length], fill: colourOf(look), transform }, tip && svg("title", {}, tip));

function drawPlot(title, lines, format, fixedTop, width) {
  const { height, left, right, top, bottom } = PLOT, points = lines.flatMap((line) => line.points);
  const shown = distinct(points.map((point) => point.run)).sort((a, b) => a.number - b.number);
  const places = new Map(shown.map((run, place) => [run, shown.length > 1 ? place / (shown.length - 1) : 0.5]));
  const highest = points.reduce((most, point) => Math.max(most, point.value), 0);
  const unit = 10 ** Math.floor(Math.log10(highest / 4));
  const ceiling = fixedTop ?? 4 * unit * [1, 1.5, 2, 2.5, 3, 4, 5, 7.5, 10].find((step) => 4 * unit * step >= highest * 0.999);
  const x = (run) => left + 8 + (width - left - right - 8) * places.get(run);
  const y = (value) => top + (height - top - bottom) * (1 - value / ceiling);
  const rules = [0, 1, 2, 3, 4].map((step) => (step * ceiling) / 4).map((value) => [
    svg("line", { class: "rule", x1: left, x2: width - right, y1: y(value), y2: y(value) }),
    svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, value ? format(value) : "0"),
  ]);
  const ends = (shown.length > 1 ? [[shown[0], "start"], [shown.at(-1), "end"]] : [[shown[0], "middle"]]).map(([run, anchor]) =>
    svg("text", { x: x(run), y: height - 6, "text-anchor": anchor }, run.name?.slice(0, 14) || moment(run.started).slice(0, 10)));
  const scale = shown.length > 40 ? 0.5 : 1;
  const drawn = lines.map(({ name, look, points }) => [
    svg("path", {
      ...strokeOf(look),
      class: "line",
      d: points.map((point, place) => `${place && points[place - 1].basis === point.basis ? "L" : "M"}${x(point.run)} ${y(point.value)}`).join(""),
    }),
    points.map(({ run, value }) => marker(look, `translate(${x(run)} ${y(value)}) scale(${scale})`, `${name}, ${longTitleOf(run)}: ${format(value)}`)),
  ]);
  const said = lines.map(({ name, points }) => `${name}: ${distinct([points[0], points.at(-1)]).map((point) => format(point.value)).join(" to ")}`);
  return svg("svg", { width, height, role: "img", "aria-label": `${title}. ${said.join("; ")}` }, rules, ends, drawn);
}
