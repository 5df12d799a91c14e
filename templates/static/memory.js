// Reload and Back. The address holds the settings. This tab's history holds the whole form, names
// and pictures too, and sends it again. Only the paper and the languages outlast the tab.

const form = document.querySelector("form[data-address]");
const remembered = document.querySelectorAll("[data-remember]");

/** Storage can be forbidden, and a browser limits how often the history is written. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const input = (name, value) => Object.assign(document.createElement("input"), { type: "hidden", name, value });
const fieldsNow = () => [...new FormData(form)].filter(([name, value]) => typeof value === "string" && name !== "spare_seed");

export function keep(address) {
  attempt(() => history.replaceState({ fields: fieldsNow() }, "", address));
}

/** Shows the page again for these fields. While a page is loading, this replaces it in the history. */
export function resend(fields = fieldsNow()) {
  const copy = Object.assign(document.createElement("form"), { method: "post", enctype: "multipart/form-data" });
  copy.action = form.getAttribute("action");
  copy.append(...[...fields, ["action", "resume"]].map(([name, value]) => input(name, value)));
  document.body.append(copy);
  copy.submit();
}

/** This address with what she chose last time, if it leaves any of that open. */
function asLastTime() {
  const address = new URL(location);
  for (const { name, value } of remembered) {
    const earlier = attempt(() => localStorage.getItem(name));
    const isOpen = !address.searchParams.has(name) && !(name === "page_lang" && address.searchParams.has("lang"));
    if (isOpen && earlier && earlier !== value) address.searchParams.set(name, earlier);
  }
  return address.href === location.href ? null : address;
}

function arrive() {
  const kept = form && history.state?.fields;
  const usual = !kept && document.body.dataset.method === "GET" && asLastTime();
  const isLeaving = usual || (kept && JSON.stringify(kept) !== JSON.stringify(fieldsNow()));
  // What is on show now is not hers, and must not be printed.
  if (isLeaving) document.querySelector("main").hidden = true;
  if (usual) location.replace(usual);
  else if (isLeaving) resend(kept);
  else if (form) keep(form.dataset.address);
}

for (const each of document.querySelectorAll("main form[method=post]")) {
  each.append(input("scripted", "true"));
  // Else the browser puts ticks back by itself, over a maze that they did not make.
  each.autocomplete = "off";
}
for (const part of document.querySelectorAll("[data-with-script]")) part.hidden = false;
for (const part of document.querySelectorAll("[data-without-script]")) part.hidden = true;
for (const control of remembered) {
  control.addEventListener("change", () => attempt(() => localStorage.setItem(control.name, control.value)));
}
document.getElementById("page_lang").addEventListener("change", ({ target }) => (form ? resend() : target.form.submit()));
for (const type of ["input", "submit"]) form?.addEventListener(type, () => keep());
arrive();
