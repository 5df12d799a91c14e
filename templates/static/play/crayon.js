// Draws the line in short pieces, so that a move repaints only the last of them.

import { svgElement } from "./geometry.js";

const SPOTS_IN_PIECE = 32;

export class Crayon {
  #drawn = [];

  constructor(group, paths) {
    this.group = group;
    this.paths = paths;
  }

  draw(spots) {
    let same = 0;
    while (same < spots.length && spots[same] === this.#drawn[same]) same++;
    if (same === spots.length && same === this.#drawn.length) return;
    const kept = Math.floor(Math.max(0, same - 1) / SPOTS_IN_PIECE);
    while (this.group.childElementCount > kept) this.group.lastChild.remove();
    for (let first = kept * SPOTS_IN_PIECE; first < spots.length - 1; first += SPOTS_IN_PIECE) {
      const points = spots.slice(first, first + SPOTS_IN_PIECE + 1).map((spot) => this.paths.points[spot]);
      this.group.append(svgElement("polyline", { points: points.join(" ") }));
    }
    this.#drawn = [...spots];
  }
}
