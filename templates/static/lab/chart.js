// Distance against generation, drawn as far as the generation on show.

import { line } from "./marks.js";
import { say, svg, words } from "./page.js";

const [WIDTH, HEIGHT] = [480, 210];
const PLOT = { left: 34, right: WIDTH - 16, top: 12, bottom: HEIGHT - 46 };
const SHORTEST_AXIS = 20;

/** Round numbers from zero to at least this one. */
function ticksTo(most) {
  const gap = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => most / size <= 5);
  return Array.from({ length: Math.ceil(most / gap) + 1 }, (_, at) => at * gap);
}

export function drawChart(root, generations) {
  // The axis grows with the run, since its full length would give the ending away.
  const across = ticksTo(Math.max(SHORTEST_AXIS, generations.length));
  const up = ticksTo(Math.max(1, ...generations.flatMap((each) => [each.distance, each.mean_distance])));
  const x = (generation) => PLOT.left + ((PLOT.right - PLOT.left) * generation) / across.at(-1);
  const y = (distance) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * distance) / up.at(-1);
  const series = (name) => line(generations.map((each, at) => [x(at + 1), y(each[name])]));
  const [first, now] = [generations[0], generations.at(-1)];
  root.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  root.ariaLabel = say(words.chart, { first: first.distance, now: now.distance, generation: generations.length });
  root.replaceChildren(
    ...up.map((tick) => svg("path", { class: "rule", d: `M${PLOT.left},${y(tick)}H${PLOT.right}` })),
    ...up.map((tick) => svg("text", { x: PLOT.left - 16, y: y(tick) }, tick)),
    ...across.map((tick) => svg("text", { x: x(tick), y: PLOT.bottom + 16 }, tick)),
    svg("text", { x: (PLOT.left + PLOT.right) / 2, y: HEIGHT - 10 }, words.generation),
    svg("path", { class: "mean", d: series("mean_distance") }),
    svg("path", { class: "best", d: series("distance") }),
    svg("circle", { class: "now", cx: x(generations.length), cy: y(now.distance), r: 5 }),
  );
}
