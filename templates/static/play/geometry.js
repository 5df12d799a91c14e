// Points are [x, y], in cells.

export const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);
export const clamp = (least, value, most) => Math.min(most, Math.max(least, value));
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** Evenly spaced points after `from`, ending at `to`. */
export function stepsAlong(from, to, spacing) {
  const count = Math.ceil(distance(from, to) / spacing);
  return Array.from({ length: count }, (_, step) => between(from, to, (step + 1) / count));
}

export function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}
