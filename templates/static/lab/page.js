// Small things that both pages do to the document and its address.

export const byId = (id) => document.getElementById(id);
export const dataIn = (id) => JSON.parse(byId(id).textContent);

export function html(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function reveal(root, selector, isShown) {
  for (const part of root.querySelectorAll(selector)) part.toggleAttribute("hidden", !isShown);
}

export function showCounters(list, counters) {
  const entries = Object.entries(counters);
  list.replaceChildren(
    ...entries.map(([label, value]) => html("div", html("dt", label), html("dd", value.toLocaleString("en")))),
  );
}

/** Puts these values in the address, and takes out those that are zero. */
export function remember(values) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses more than a hundred in ten seconds, which a held key can reach.
  }
}
