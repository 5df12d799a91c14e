// Which part of the maze is on the screen.

import { clamp } from "./geometry.js";

// The size of a cell, in pixels.
const NEEDS_ZOOM_BELOW = 30;
const CLOSEST = 72;
/** Of the view: a tip nearer than this to an edge is brought back to the middle. */
const EDGE = 0.15;

export class View {
  constructor(svg, onChange) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    this.svg = svg;
    this.onChange = onChange;
    this.size = [width, height];
    this.middle = [x + width / 2, y + height / 2];
    this.centre = this.middle;
    this.zoom = 1;
    this.measure();
  }

  get scale() { return this.fitted * this.zoom; }
  get canZoom() { return this.fitted < NEEDS_ZOOM_BELOW; }
  get closestZoom() { return this.canZoom ? CLOSEST / this.fitted : 1; }
  get isZoomed() { return this.zoom > 1; }

  /** Kept, because asking the browser on every move would make it lay the page out again. */
  measure() {
    const { x, y, width, height } = this.svg.getBoundingClientRect();
    this.pixels = [Math.max(1, width), Math.max(1, height)];
    this.middlePixel = [x + width / 2, y + height / 2];
    this.fitted = Math.min(...this.pixels.map((side, axis) => side / this.size[axis]));
  }

  inCells(pixels) {
    return pixels / this.scale;
  }

  pointAt(pixel) {
    return this.centre.map((centre, axis) => centre + this.inCells(pixel[axis] - this.middlePixel[axis]));
  }

  /** What was under one pixel comes to lie under the other. */
  move(from, to, factor = 1) {
    const held = this.pointAt(from);
    this.zoom = clamp(1, this.zoom * factor, this.closestZoom);
    this.show(held.map((at, axis) => at - this.inCells(to[axis] - this.middlePixel[axis])));
  }

  keepInSight(point) {
    const isNearEdge = (at, axis) => Math.abs(at - this.centre[axis]) > this.inCells(this.pixels[axis]) * (0.5 - EDGE);
    if (this.isZoomed && point.some(isNearEdge)) this.show(point);
  }

  show(centre = this.centre, zoom = this.zoom) {
    this.zoom = clamp(1, zoom, this.closestZoom);
    const seen = this.pixels.map((side) => this.inCells(side));
    this.centre = centre.map((at, axis) => {
      const slack = Math.max(0, (this.size[axis] - seen[axis]) / 2);
      return clamp(this.middle[axis] - slack, at, this.middle[axis] + slack);
    });
    const size = this.isZoomed ? seen : this.size;
    const corner = this.centre.map((at, axis) => at - size[axis] / 2);
    this.svg.setAttribute("viewBox", [...corner, ...size].join(" "));
    this.onChange();
  }
}
