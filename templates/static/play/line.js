// The child's line: the spots from home to its tip.

export class Line {
  constructor(paths, spots = [paths.home]) {
    this.paths = paths;
    this.spots = spots;
    /** Every cell that it has reached, rubbed out or not. */
    this.visited = new Set();
  }

  get tip() { return this.spots.at(-1); }
  get point() { return this.paths.points[this.tip]; }
  get cells() { return this.spots.filter(this.paths.isCell); }
  get isHome() { return this.spots.length === 1; }
  get hasArrived() { return this.tip === this.paths.end; }

  /** Along linked spots. Going back rubs out. */
  walk(spots) {
    for (const spot of spots) {
      if (this.hasArrived) return;
      if (spot === this.spots.at(-2)) this.spots.pop();
      else this.spots.push(spot);
      if (this.paths.isCell(spot)) this.visited.add(spot);
    }
  }

  walkTo(spot) {
    this.walk(this.paths.search(this.tip, spot));
  }

  /** Keys move from cell to cell, but a finger may have left the tip between two. */
  settle() {
    if (this.paths.isOutside(this.tip)) this.walkTo(this.paths.start);
    while (!this.paths.isCell(this.tip)) this.spots.pop();
  }

  backToFork() {
    // A fork just behind the tip would look as if nothing had happened.
    const ignored = Math.ceil(0.5 / this.paths.spacing);
    const fork = this.spots.slice(0, -ignored).findLastIndex(this.paths.isFork);
    this.spots.length = Math.max(fork, 0) + 1;
  }

  /** The side turnings off this line that were followed for a whole cell or more. */
  wrongTurns() {
    const kept = new Set(this.cells);
    const beside = [...kept].flatMap((cell) => this.paths.waysFrom(cell).map((way) => way.at(-1)));
    return new Set(beside.filter((cell) => !kept.has(cell) && this.visited.has(cell))).size;
  }
}
