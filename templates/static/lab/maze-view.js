// Draws a board, whichever of its doors are still shut, and any marks on top.

import { letter, line, lines, MARKS } from "./marks.js";
import { svg, words } from "./page.js";

const MARGIN = 0.25;

export class MazeView {
  /** `beside` is other mazes of the same board, which are all to be drawn at one scale. */
  constructor(root, { maze, board }, beside = []) {
    this.maze = maze;
    this.doors = board.doors.map((door) => ({ ...door, path: line(door.line) }));
    this.doorsByCells = new Map(this.doors.map((door) => [String(door.cells), door]));
    this.cells = board.shapes.map((shape) => svg("path", { d: `${line(shape)}Z` }));
    this.tints = [];
    this.shut = svg("path", { class: "walls shut" });
    this.undecided = svg("path", { class: "walls undecided" });
    this.marks = Object.keys(MARKS).map((name) => [name, svg("path", { class: name })]);
    this.letters = svg("g");
    const decoration = (filled) => lines(maze.decoration.filter((_, at) => maze.decoration_filled[at] === filled));
    root.setAttribute("viewBox", frameOf([maze, ...beside]));
    root.append(
      svg("path", { class: "decoration", d: decoration(false) }),
      svg("path", { class: "patches", d: decoration(true) }),
      svg("g", { class: "cells" }, ...this.cells),
      this.undecided,
      this.shut,
      svg("path", { class: "walls", d: lines(board.fixed_walls) }),
      svg("path", { class: "walls outer", d: lines(board.outer_walls) }),
      ...this.marks.map(([, path]) => path),
      this.letters,
      ...marker(words.start, maze.markers.start),
      ...marker(words.end, maze.markers.end),
    );
  }

  door([a, b]) {
    return this.doorsByCells.get(a < b ? `${a},${b}` : `${b},${a}`);
  }

  points(cells) {
    return [...cells].map((cell) => this.maze.cells[cell]);
  }

  /** From cell to cell through the middle of each door, so that it never clips a wall. */
  way(cells) {
    return [...cells].flatMap((cell, at, all) => {
      const door = at && this.door([all[at - 1], cell]);
      return door ? [door.middle, this.maze.cells[cell]] : [this.maze.cells[cell]];
    });
  }

  drawWalls(open, isUndecided = () => false) {
    const shut = this.doors.filter((door) => !open.has(door));
    const paths = (doors) => doors.map((door) => door.path).join("");
    this.shut.setAttribute("d", paths(shut.filter((door) => !isUndecided(door))));
    this.undecided.setAttribute("d", paths(shut.filter(isUndecided)));
  }

  drawTints(tintOf) {
    this.cells.forEach((path, cell) => {
      const tint = tintOf(cell);
      if (tint !== this.tints[cell]) path.style.fill = this.tints[cell] = tint;
    });
  }

  /** Marks that are not named are cleared. `letters` is a list of [point, text]. */
  drawMarks({ letters = [], ...marks }) {
    for (const [name, path] of this.marks) path.setAttribute("d", MARKS[name](marks[name] ?? []));
    this.letters.replaceChildren(...letters.map(([point, text]) => letter(point, text, 0.44)));
  }
}

function frameOf(mazes) {
  const corners = ({ letter: centre, height }) => [-0.5, 0.5].map((side) => centre.map((at) => at + side * height));
  const points = mazes.flatMap(({ size, decoration, markers }) => [
    [0, 0],
    size,
    ...decoration.flat(),
    ...Object.values(markers).flatMap((each) => [...corners(each), ...each.arrow]),
  ]);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return [left, top, Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top].join(" ");
}

function marker(text, { letter: centre, arrow: [tail, tip], height }) {
  const [dx, dy] = [0.4 * (tail[0] - tip[0]), 0.4 * (tail[1] - tip[1])];
  const barb = (side) => [tip[0] + dx + 0.7 * side * dy, tip[1] + dy - 0.7 * side * dx];
  return [
    svg("path", { class: "walls arrow", d: lines([[tail, tip], [barb(1), tip, barb(-1)]]) }),
    letter(centre, text, height),
  ];
}
