// One finger's pull on the line. The tip goes to the spot nearest the finger, but only along
// paths that the finger itself has just followed, give or take a wobble or a cut corner.

import { distance, stepsAlong } from "./geometry.js";

// All in cells.
const TRACK_SPACING = 0.25;
const REMEMBERED = 5;
const WIDEST_CUT_CORNER = 1.5;
const LONGEST_CATCH_UP = 6;
/** Per cell travelled, so that a finger resting on a wall does not flick the tip to and fro. */
const RELUCTANCE = 0.04;

export class Stroke {
  /** `reach` is how far the finger may stray from the middle of a path. */
  constructor(line, point, reach) {
    this.line = line;
    this.reach = reach;
    this.track = [point];
    this.#pull(point);
  }

  /** A fast finger is reported in leaps, so the ground between them is covered in small steps. */
  moveTo(point) {
    for (const step of stepsAlong(this.track.at(-1), point, TRACK_SPACING)) {
      // A slow finger must not fill the memory with one place.
      if (this.track.length > 1 && distance(this.track.at(-2), step) < TRACK_SPACING) this.track.pop();
      this.track.push(step);
      if (this.track.length > REMEMBERED / TRACK_SPACING) this.track.shift();
      this.#pull(step);
    }
  }

  #pull(finger) {
    const { paths, tip } = this.line;
    const gapAt = (spot) => distance(paths.points[spot], finger);
    const found = new Map([[tip, { spot: tip, travelled: 0, gap: gapAt(tip) }]]);
    let best = null;
    for (const here of found.values()) {
      if (here.gap <= this.reach && (!best || cost(here) < cost(best))) best = here;
      if (here.travelled > LONGEST_CATCH_UP || here.spot === paths.end) continue;
      for (const spot of paths.links[here.spot]) {
        if (found.has(spot)) continue;
        const gap = gapAt(spot);
        // The way in has no walls, so a child may as well begin at the first cell.
        const isFree = paths.isOutside(tip) && paths.isOutside(here.spot);
        if (!isFree && !this.#passedNear(spot, gap < here.gap)) continue;
        const step = isFree ? 0 : distance(paths.points[here.spot], paths.points[spot]);
        found.set(spot, { spot, travelled: here.travelled + step, gap, from: here });
      }
    }
    // The goal need not be hit exactly.
    if (found.get(paths.end)?.gap < this.reach / 2) best = found.get(paths.end);
    const spots = [];
    for (let step = best; step?.from; step = step.from) spots.push(step.spot);
    this.line.walk(spots.reverse());
  }

  #passedNear(spot, leadsToFinger) {
    const point = this.line.paths.points[spot];
    const allowed = leadsToFinger ? WIDEST_CUT_CORNER : this.reach;
    return this.track.some((passed) => distance(passed, point) <= allowed);
  }
}

const cost = ({ gap, travelled }) => gap + RELUCTANCE * travelled;
