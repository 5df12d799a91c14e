// The maze's paths as a graph of closely spaced spots. The line only ever moves from a spot to
// one that is linked to it, which is why nothing can take it through a wall.

import { clamp, stepsAlong } from "./geometry.js";

export class Paths {
  /** A cell's spot has the cell's own number. The spots along the ways come after those. */
  constructor({ cells, passages, bends, start, end, wayIn }) {
    this.points = [...cells];
    this.links = cells.map(() => []);
    this.cellCount = cells.length;
    this.start = start;
    this.end = end;
    // A small maze is shown large, and needs finer steps to look smooth.
    this.spacing = clamp(0.05, Math.sqrt(cells.length) / 200, 0.34);
    passages.forEach(([a, b], number) => this.#join(a, bends[number], b));
    /** Where the traveller waits, outside the maze. */
    this.home = this.#add(wayIn[0]);
    this.#join(this.home, wayIn.slice(1, -1), start);
  }

  isCell = (spot) => spot < this.cellCount;
  isOutside = (spot) => spot >= this.home;
  isFork = (spot) => this.links[spot].length > 2;

  /** For each way out of a cell, its spots as far as the next cell. */
  waysFrom(cell) {
    const inside = this.links[cell].filter((spot) => !this.isOutside(spot));
    return inside.map((first) => this.follow(cell, first, this.isCell));
  }

  /** From `first`, away from `behind`, until a fork, a dead end, the goal or `stopsAt`. */
  follow(behind, first, stopsAt) {
    const spots = [first];
    for (let spot = first; this.#leadsOn(spot) && !stopsAt(spot); spots.push(spot)) {
      [behind, spot] = [spot, this.links[spot].find((next) => next !== behind)];
    }
    return spots;
  }

  /** The spots after `from` on a shortest way to `to`. */
  search(from, to) {
    const onward = new Map([[to, null]]);
    for (const spot of onward.keys()) {
      if (spot === from) break;
      for (const next of this.links[spot]) if (!onward.has(next)) onward.set(next, spot);
    }
    const spots = [];
    for (let spot = onward.get(from); spot !== null; spot = onward.get(spot)) spots.push(spot);
    return spots;
  }

  #leadsOn(spot) {
    return this.links[spot].length === 2 && spot !== this.end && spot !== this.start;
  }

  #add(point) {
    this.links.push([]);
    return this.points.push(point) - 1;
  }

  #join(from, bends, to) {
    const corners = [this.points[from], ...bends, this.points[to]];
    const points = corners.slice(1).flatMap((corner, at) => stepsAlong(corners[at], corner, this.spacing));
    const spots = [from, ...points.slice(0, -1).map((point) => this.#add(point)), to];
    spots.slice(1).forEach((spot, at) => {
      this.links[spots[at]].push(spot);
      this.links[spot].push(spots[at]);
    });
  }
}
