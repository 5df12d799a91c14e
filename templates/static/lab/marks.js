// The marks drawn over a maze or a chart, as SVG path data, and the legend that names them.

import { html, svg, words } from "./page.js";

/** At the font size of .letter in drawing.css. */
const CAPITAL_HEIGHT = 14;

export const line = (points) => (points.length ? `M${points.join("L")}${points.length > 1 ? "" : "h0"}` : "");
export const lines = (many) => many.map(line).join("");

const each = (shape) => (points) => points.map(([x, y]) => `M${x},${y}${shape}`).join("");
const circles = (r) => each(`m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`);

/** From points to path data, bottom layer first. Each has a class of its name in drawing.css. */
export const MARKS = {
  oldLoops: lines,
  loop: line,
  trail: line,
  route: line,
  waiting: circles(0.17),
  cut: lines,
  crosses: each("m-.14,-.14l.28,.28m0,-.28l-.28,.28"),
  opened: each("m0,-.24l.24,.24l-.24,.24l-.24,-.24z"),
  head: circles(0.29),
};

/** Set large and then scaled down, because browsers misplace text of less than a pixel. */
export function letter([x, y], text, height) {
  const transform = `translate(${x} ${y + height / 2}) scale(${height / CAPITAL_HEIGHT})`;
  return svg("text", { class: "letter", transform }, text);
}

const ACROSS = [[-0.6, 0], [0.6, 0]];
const SAMPLES = { loop: ACROSS, trail: ACROSS, route: ACROSS, cut: [ACROSS] };

function sample(name) {
  if (name === "letters") return letter([0, 0], "A", 0.55);
  if (name === "sets") return svg("path", { class: "sample-set", d: "M-.7,-.35h1.4v.7h-1.4z" });
  if (name in MARKS) return svg("path", { class: name, d: MARKS[name](SAMPLES[name] ?? [[0, 0]]) });
  return svg("path", { class: name, d: line(ACROSS) });
}

/** `labels` gives each mark the name of its label in `words`. */
export function showLegend(list, labels) {
  for (const [name, label] of Object.entries(labels)) {
    list.append(html("li", svg("svg", { viewBox: "-.8 -.45 1.6 .9", "aria-hidden": true }, sample(name)), words[label]));
  }
}
