// Making elements. Text from the results only ever enters the page as text nodes.

const $ = (id) => document.getElementById(id);
const present = (children) => children.flat(Infinity).filter(Boolean);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === 0) node.setAttribute(name, value);
  }
  for (const child of present(children)) node.append(child);
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const replace = (node, ...children) => node.replaceChildren(...present(children));

const quiet = (...children) => html("p", { class: "quiet" }, children);
const chip = (tone, ...children) => html("span", { class: `chip ${tone}` }, children);
const joined = (nodes, between) => present(nodes).map((node, place) => [place && between, node]);
const folded = (summary, isOpen, ...children) =>
  html("details", { open: isOpen && "open" }, html("summary", {}, summary), children);

// A name breaks between its parts, and at an underscore only if a part is longer than a line.
const breakable = (name) =>
  name.split(/(?<=\/|,(?! )|[,:] )|(?=[[(])/).map((part) =>
    html("span", { class: "part" }, part.split(/(?<=[^_:]_|::|[a-z\d]\.(?=[a-z]))/).map((piece, place) => [place && html("wbr", {}), piece])));

function facts(pairs) {
  const known = pairs.filter(([, value]) => present([value]).length);
  return known.length && html("dl", {}, known.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

function withLinks(text) {
  const pieces = text.split(/(https?:\/\/[^\s<>"]*[^\s<>".,;)])/);
  return pieces.map((piece, place) => (place % 2 ? html("a", { href: piece, rel: "noreferrer" }, piece) : piece));
}

function copyButton(source, what) {
  const button = html("button", { type: "button", class: "copy", "aria-label": `Copy ${what}` }, "Copy");
  button.addEventListener("click", () => {
    // Unlike navigator.clipboard, this works on a page that is served over plain HTTP.
    getSelection().selectAllChildren(source);
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  return button;
}

function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
const distinct = (values) => [...new Set(values)].filter(Boolean);
