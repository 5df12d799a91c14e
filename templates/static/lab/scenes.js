// How to show what each generator keeps in hand. A scene reads a replay, and changes nothing.
// It has a legend, counters and marks; it may tint cells, and draw some walls as undecided.
// Labels are given by their names in lab/words.py.

const IN_HAND = "var(--in-hand)";
const FOOTSTEPS = 8;
const GOLDEN_ANGLE = 137.508;

const colour = (number) => `hsl(${(number * GOLDEN_ANGLE) % 360} 70% ${76 + 5 * (number % 3)}%)`;
const count = (replay, kind) => replay.kinds[kind] ?? 0;
const inHand = (replay, cell) => replay.hand.has(cell) && IN_HAND;
const setColour = ({ setOf }, cell) => colour(setOf[cell].name);
const middles = (doors) => [...doors].map((door) => door.middle);
const justOpened = ({ last }, view) => (last.kind === "carve" ? [view.door(last.cells).middle] : []);

function footsteps(replay) {
  const recent = replay.recent(FOOTSTEPS);
  const sinceHunt = recent.slice(recent.findLastIndex((move) => move.kind === "hunt") + 1);
  return [...sinceHunt.slice(0, 1).map((move) => move.cells[0]), ...sinceHunt.map((move) => move.cells[1])];
}

const walker = (label, kind) => ({
  legend: { head: "walker", trail: "footsteps" },
  counters: (replay) => ({ [label]: count(replay, kind) }),
  tint: inHand,
  marks: (replay, view) => ({ trail: view.way(footsteps(replay)), head: view.points(replay.hand) }),
});

const pool = (label) => ({
  legend: { waiting: label, opened: "opened" },
  counters: (replay) => ({ [label]: replay.hand.size }),
  tint: inHand,
  marks: (replay, view) => ({ waiting: view.points(replay.hand), opened: justOpened(replay, view) }),
});

/** Wilson's walk never takes in hand the cell where it meets the maze. */
const meetsMaze = (move) => move.kind === "walk" && !move.entering.includes(move.cells[1]);

/** The whole walk stays in sight while it is laid, or a step of passages would seldom show one. */
function wilsonsWalk({ moves, at, hand }) {
  const lastStep = moves.findLastIndex((move, index) => index < at && move.kind !== "carve");
  const laid = moves.slice(lastStep + 1, at).map((move) => move.cells[0]);
  return [...laid, ...hand, ...(meetsMaze(moves[lastStep]) ? [moves[lastStep].cells[1]] : [])];
}

function setLetters({ hand, setOf }, view) {
  const sets = [...new Set([...hand].map((cell) => setOf[cell]))];
  const letter = (at) => String.fromCharCode((at < 26 ? 65 : 71) + at);
  return [...hand].map((cell) => [view.maze.cells[cell], letter(sets.indexOf(setOf[cell]))]);
}

/** A run that has just been left northwards stays in sight for that one move. */
const runOf = ({ hand, last }) => (hand.size ? [...hand] : (last?.leaving ?? []));

function lastCut(replay, view) {
  const { cells, entering } = replay.moves.findLast((move, at) => at < replay.at && move.kind === "cut");
  const [region, near] = [new Set(cells), new Set(entering)];
  const crosses = ([a, b]) => region.has(a) && region.has(b) && near.has(a) !== near.has(b);
  return view.doors.filter((door) => crosses(door.cells) && !replay.open.has(door)).map((door) => door.line);
}

export const SCENES = {
  backtracker: {
    legend: { trail: "stack", head: "top" },
    counters: (replay) => ({ onStack: replay.hand.size }),
    tint: inHand,
    marks: (replay, view) => ({ trail: view.way(replay.hand), head: view.points(replay.hand).slice(-1) }),
  },
  prim: pool("frontier"),
  "growing-tree": pool("active"),
  "aldous-broder": walker("wasted", "wander"),
  "hunt-and-kill": walker("hunts", "hunt"),
  kruskal: {
    legend: { sets: "set", crosses: "wallKept", opened: "opened" },
    counters: (replay) => ({ sets: replay.setOf.length - replay.open.size, wallsKept: count(replay, "refuse") }),
    tint: (replay, cell) => replay.reached.has(cell) && setColour(replay, cell),
    marks: (replay, view) => ({ crosses: middles(replay.refused), opened: justOpened(replay, view) }),
  },
  wilson: {
    legend: { head: "walker", trail: "walk", loop: "loop", waiting: "first" },
    counters: (replay) => ({ loops: count(replay, "erase") }),
    tint: inHand,
    marks(replay, view) {
      const walk = wilsonsWalk(replay);
      const [loop, ...oldLoops] = replay.loops.map((cells) => view.way(cells));
      const first = view.points([replay.moves.find(meetsMaze).cells[1]]);
      return { trail: view.way(walk), head: view.points(walk.slice(-1)), loop, oldLoops, waiting: first };
    },
  },
  eller: {
    legend: { letters: "sameSet", crosses: "wallKept", opened: "opened" },
    counters: ({ hand, setOf }) => ({ setsInRow: new Set([...hand].map((cell) => setOf[cell])).size }),
    tint: (replay, cell) => replay.hand.has(cell) && setColour(replay, cell),
    marks: (replay, view) => ({
      letters: setLetters(replay, view),
      crosses: middles([...replay.refused].filter((door) => replay.hand.has(door.cells[0]))),
      opened: justOpened(replay, view),
    }),
  },
  "binary-tree": {
    legend: { head: "working", opened: "opened" },
    counters: () => ({}),
    marks: (replay, view) => ({ head: view.points(replay.last.entering), opened: justOpened(replay, view) }),
  },
  sidewinder: {
    legend: { waiting: "run", opened: "opened" },
    counters: (replay) => ({ run: runOf(replay).length }),
    tint: (replay, cell) => runOf(replay).includes(cell) && IN_HAND,
    marks: (replay, view) => ({
      trail: view.way(runOf(replay)),
      waiting: view.points(runOf(replay)),
      opened: justOpened(replay, view),
    }),
  },
  division: {
    legend: { sets: "region", cut: "cut", opened: "gap" },
    counters: (replay) => ({ cuts: count(replay, "cut") }),
    tint: ({ regionOf }, cell) => (regionOf[cell] === null ? "white" : regionOf[cell] && colour(regionOf[cell])),
    isUndecided: ({ regionOf }, [a, b]) => Boolean(regionOf[a]) && regionOf[a] === regionOf[b],
    marks: (replay, view) => ({ cut: lastCut(replay, view), opened: justOpened(replay, view) }),
  },
};
