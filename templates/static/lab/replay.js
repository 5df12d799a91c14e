// Applies a trace's moves one by one. It decides nothing: it only keeps what they have done.

const LOOPS_KEPT = 4;

export class Replay {
  constructor(moves, view) {
    this.moves = moves;
    this.view = view;
    this.carves = moves.filter((move) => move.kind === "carve").length;
    this.restart();
  }

  restart() {
    const cells = this.view.maze.cells;
    this.at = 0;
    this.open = new Set();
    this.reached = new Set();
    /** In the order that its cells entered, so a stack or a walk can be drawn as a line. */
    this.hand = new Set();
    this.refused = new Set();
    this.loops = [];
    this.kinds = {};
    this.setOf = cells.map((_, cell) => ({ name: cell, cells: [cell] }));
    /** Zero before the first cut, and null once a cell has been cut off by itself. */
    this.regionOf = cells.map(() => 0);
  }

  get isFinished() {
    return this.at === this.moves.length;
  }

  get last() {
    return this.moves[this.at - 1];
  }

  recent(count) {
    return this.moves.slice(Math.max(0, this.at - count), this.at);
  }

  advance(count, unit) {
    const carved = () => this.kinds.carve ?? 0;
    const progress = () => (unit === "moves" ? this.at : carved());
    const goal = progress() + count;
    // A generator may tidy up after its last passage, which must not cost it another step.
    const isCarved = () => unit === "passages" && carved() === this.carves;
    while (!this.isFinished && (progress() < goal || isCarved())) this.#apply(this.moves[this.at++]);
  }

  #apply({ kind, cells, entering, leaving }) {
    this.kinds[kind] = (this.kinds[kind] ?? 0) + 1;
    for (const cell of leaving) this.hand.delete(cell);
    for (const cell of entering) this.hand.add(cell);
    if (kind === "carve") this.#carve(cells);
    if (kind === "close") this.open.delete(this.view.door(cells));
    if (kind === "refuse") this.refused.add(this.view.door(cells));
    if (kind === "erase") this.loops = [[cells[1], ...leaving, cells[1]], ...this.loops].slice(0, LOOPS_KEPT);
    if (kind === "walk" && this.moves[this.at - 2]?.kind === "carve") this.loops = [];
    if (kind === "cut") {
      for (const cell of cells) this.regionOf[cell] = 2 * this.at;
      for (const cell of entering) this.regionOf[cell] += 1;
      for (const cell of leaving) this.regionOf[cell] = null;
    }
  }

  #carve(cells) {
    const door = this.view.door(cells);
    this.open.add(door);
    this.refused.delete(door);
    for (const cell of cells) this.reached.add(cell);
    // The larger set keeps its name, and so its colour.
    const [large, small] = cells.map((cell) => this.setOf[cell]).sort((a, b) => b.cells.length - a.cells.length);
    if (large === small) return;
    for (const cell of small.cells) this.setOf[cell] = large;
    large.cells.push(...small.cells);
  }
}
