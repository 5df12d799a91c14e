// Two traces, played side by side.

import { showLegend } from "./marks.js";
import { MazeView } from "./maze-view.js";
import { byId, dataIn, remember, reveal, say, showCounters, words } from "./page.js";
import { startPlayer } from "./player.js";
import { Replay } from "./replay.js";
import { SCENES } from "./scenes.js";

class Side {
  constructor(name, trace, rival) {
    this.name = name;
    this.maze = trace.maze;
    this.card = byId(`${name}-side`);
    this.scene = SCENES[trace.maze.settings.algorithm];
    this.view = new MazeView(this.card.querySelector(".maze"), trace, [rival.maze]);
    this.replay = new Replay(trace.moves, this.view);
    this.replay.advance(Number(this.card.dataset.at), "moves");
    showLegend(this.card.querySelector(".legend"), this.scene.legend);
  }

  get counters() {
    const { replay } = this;
    const passages = say(words.progress, { done: replay.open.size, all: this.maze.passages.length });
    return { passages, moves: replay.at, ...this.scene.counters(replay) };
  }

  draw() {
    const { replay, scene, view, card } = this;
    const plain = (cell) => (replay.reached.has(cell) ? "white" : "var(--uncarved)");
    view.drawWalls(replay.open, (door) => scene.isUndecided?.(replay, door.cells));
    view.drawTints((cell) => (!replay.isFinished && scene.tint?.(replay, cell)) || plain(cell));
    if (replay.isFinished) view.drawMarks({ route: this.maze.route });
    else view.drawMarks(replay.at ? scene.marks(replay, view) : {});
    showCounters(card.querySelector(".counters"), this.counters);
    reveal(card, "[data-when-finished]", replay.isFinished);
    reveal(card, "[data-while-running]", !replay.isFinished);
  }

  describe() {
    const title = byId(`${this.name}-title`).textContent;
    if (this.replay.isFinished) return say(words.finished, { generator: title, moves: this.replay.at });
    const counters = Object.entries(this.counters).map(([name, value]) => `${words[name]} ${value}`);
    return `${title}: ${counters.join(words.comma)}.`;
  }
}

function race() {
  const [left, right] = [dataIn("left-trace"), dataIn("right-trace")];
  const sides = [new Side("left", left, right), new Side("right", right, left)];
  const [unit, strideBox] = [byId("unit"), byId("stride")];
  let stride = Number(strideBox.value);
  unit.addEventListener("change", () => remember({ unit: unit.value }));
  strideBox.addEventListener("change", () => {
    if (strideBox.reportValidity()) remember({ stride: (stride = Number(strideBox.value)) });
  });
  startPlayer({
    step: () => sides.forEach((side) => side.replay.advance(stride, unit.value)),
    restart: () => sides.forEach((side) => side.replay.restart()),
    draw: () => sides.forEach((side) => side.draw()),
    isFinished: () => sides.every((side) => side.replay.isFinished),
    position: () => Object.fromEntries(sides.map((side) => [`${side.name}_at`, side.replay.at])),
    describe: () => sides.map((side) => side.describe()).join(" "),
  });
}

if (byId("left-trace")) race();
