// What to fix first.

const CAUSES_UNFOLDED = 10;
const fixesView = { title: "Fix first", filters: ["search", "device", "category"], placeholder: "Operator or cause", needsWhole: true, draw: drawFixes };

function drawFixes() {
  const cards = data.rankings.filter(([label]) => !state.device || label === state.device).map(([label, prediction, ranking]) => {
    const causes = ranking
      .map(([signature, blocks, promise, example], place) => ({ signature, blocks, promise, example, place, label }))
      .filter(({ signature }) => hasEveryWord(signature) && (!state.category || signature.split(": ")[0] === state.category));
    const rest = causes.slice(CAUSES_UNFOLDED);
    return causes.length && html("article", { class: "card" },
      html("h3", {}, headings.get(label)), quiet(prediction), causeTable(causes.slice(0, CAUSES_UNFOLDED)),
      rest.length && folded(counted(rest.length, "more cause"), false, causeTable(rest)));
  });
  if (!present(cards).length) return count(data.rankings.length ? "No cause matches." : "No case failed.");
  return [
    quiet("The passes add up down each list. A cause leads to its cases, and Example to one of them, with its reproducer."),
    html("div", { class: "columns" }, cards),
  ];
}

function causeTable(causes) {
  const header = [["#", "number"], ["Cause"], ["Blocks", "number"], ["More passes", "number"]].map(([title, kind]) => html("th", { scope: "col", class: kind }, title));
  const rows = causes.map(({ signature, blocks, promise, example, place, label }) => html("tr", {},
    html("td", { class: "number" }, String(place + 1)),
    html("td", {},
      html("a", { class: "cause", href: onlyAt("matrix", { device: label, cause: signature }) }, html("code", {}, breakable(signature))), " ",
      html("a", { class: "quiet", href: stepTo({ case: example, finding: signature }), "data-key": `example ${label} ${signature}` }, "Example")),
    html("td", { class: "number" }, whole(blocks)),
    html("td", { class: "number" }, promise)));
  return html("table", { class: "ranking" }, html("thead", {}, html("tr", {}, header)), html("tbody", {}, rows));
}
