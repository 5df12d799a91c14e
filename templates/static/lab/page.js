// Small things that both pages do to the document and its address.

export const byId = (id) => document.getElementById(id);
export const dataIn = (id) => JSON.parse(byId(id).textContent);

/** From lab/words.py, in the page's language. */
export const words = JSON.parse(byId("settings").dataset.words);
export const say = (pattern, values) => pattern.replace(/\{(\w+)\}/g, (_, name) => values[name]);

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

/** Each counter is named after its label in `words`. */
export function showCounters(list, counters) {
  const entries = Object.entries(counters);
  list.replaceChildren(...entries.map(([name, value]) => html("div", html("dt", words[name]), html("dd", value))));
}

/** Puts these values in the address, and takes out those that are zero. */
export function remember(values, state = history.state) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  try {
    history.replaceState(state, "", address);
  } catch {
    // Safari refuses more than a hundred in ten seconds, which a held key can reach.
  }
}
