// A run of the genetic solver, played generation by generation.

import { drawChart } from "./chart.js";
import { showLegend } from "./marks.js";
import { MazeView } from "./maze-view.js";
import { byId, dataIn, html, reveal, say, showCounters, words } from "./page.js";
import { startPlayer } from "./player.js";

const TOWARDS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
/** From a cell's centre: short of the wall, so that a bump shows which side it came from. */
const BUMP_REACH = 0.33;

const isBump = ({ best, walk }, at) => best[at] !== "." && walk[at + 1] === walk[at];

function finishedMaze(root, run) {
  const view = new MazeView(root, run);
  view.drawWalls(new Set(run.maze.passages.map((cells) => view.door(cells))));
  return view;
}

function drawWalk(view, generation) {
  const { best, walk } = generation;
  const crosses = [...best].flatMap((letter, at) => {
    if (at + 1 >= walk.length || !isBump(generation, at)) return [];
    return [view.maze.cells[walk[at]].map((value, axis) => value + BUMP_REACH * TOWARDS[letter][axis])];
  });
  const visited = new Set(walk);
  view.drawTints((cell) => (visited.has(cell) ? "var(--walked)" : "white"));
  view.drawMarks({ trail: view.way(walk), crosses, head: view.points(walk.slice(-1)) });
}

function showGenome(generation) {
  const used = [...generation.best.slice(0, generation.walk.length - 1)];
  const letters = used.map((letter, at) => (isBump(generation, at) ? html("s", letter) : letter));
  byId("genome").replaceChildren(...letters);
  const spare = generation.best.length - used.length;
  if (spare) byId("genome").append(Object.assign(html("small", say(words.spare, { letters: spare })), { dir: "auto" }));
}

function evolve() {
  const run = dataIn("run");
  const view = finishedMaze(byId("walk"), run);
  const search = byId("search");
  let at = Math.min(Number(byId("evolution").dataset.at), run.generations.length);
  const current = () => run.generations[at - 1];
  const isFinished = () => at === run.generations.length;

  function draw() {
    const { distance, bumps } = current();
    drawWalk(view, current());
    drawChart(byId("chart"), run.generations.slice(0, at));
    showGenome(current());
    showCounters(byId("counters"), { generation: at, distance, bumps });
    reveal(document, "[data-when-finished], #search", isFinished());
    reveal(document, "[data-while-running]", !isFinished());
  }

  function describe() {
    if (isFinished()) return byId("verdict").textContent;
    return say(words.state, { generation: at, ...current() });
  }

  showLegend(byId("walk-legend"), { trail: "walk", head: "walkEnds", crosses: "bump" });
  showLegend(byId("chart-legend"), { best: "best", mean: "mean" });
  if (search) {
    finishedMaze(search.querySelector(".maze"), run).drawMarks({ route: run.maze.route });
    showLegend(search.querySelector(".legend"), { route: "route" });
  }
  const position = () => ({ at: at > 1 ? at : 0 });
  startPlayer({ step: () => at++, restart: () => (at = 1), draw, isFinished, position, describe });
}

if (byId("run")) evolve();
