// Shares the ways out of a cell among the four arrow keys, whatever the lattice.

/** Clockwise on the screen, from a bearing of zero. */
export const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];
const QUARTER = Math.PI / 2;
/** In quarter turns: more than any turning could save. */
const COST_OF_SHARING = 10;

/** In quarter turns, from 0 to 2. */
export function turnBetween(bearing, arrow) {
  const turn = Math.abs(bearing / QUARTER - ARROWS.indexOf(arrow)) % 4;
  return Math.min(turn, 4 - turn);
}

/** An arrow for each bearing: one that points its way, and its own if that is possible. */
export function arrowsFor(bearings) {
  let plans = [{ arrows: [], cost: 0 }];
  for (const bearing of bearings) {
    const near = ARROWS.filter((arrow) => turnBetween(bearing, arrow) < 0.95);
    plans = plans.flatMap(({ arrows, cost }) =>
      near.map((arrow) => ({
        arrows: [...arrows, arrow],
        cost: cost + turnBetween(bearing, arrow) + COST_OF_SHARING * arrows.includes(arrow),
      })),
    );
  }
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best)).arrows;
}
