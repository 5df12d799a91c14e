// Settings that have been changed, but are not yet those of the maze on show.

import { byId, remember, reveal } from "./page.js";

const form = byId("settings");
// Not form.elements, which has the speed too: that takes effect at once.
const fields = [...form.querySelectorAll("input:not([type=hidden]), select")];
const asServed = (field) => field.defaultValue ?? (field.querySelector("[selected]") ?? field.options[0]).value;
const changed = () => fields.filter((field) => field.value !== asServed(field));

export const haveChanged = () => changed().length > 0;

/** Loads the page for them, and has it play. */
export const playChanged = () => form.requestSubmit(byId("apply-and-play"));

function keep(changes) {
  remember({}, { changes: changes.map((field) => [field.id, field.value]) });
}

function sayIfChanged() {
  reveal(document, "[data-when-changed]", haveChanged());
}

// The address keeps what is on show, and the tab's history what has been changed since.
for (const [id, value] of history.state?.changes ?? []) byId(id).value = value;
sayIfChanged();
form.addEventListener("input", () => {
  keep(changed());
  sayIfChanged();
});
// So that Back finds this maze with its own settings.
form.addEventListener("submit", () => keep([]));
addEventListener("pageshow", ({ persisted }) => persisted && keep(changed()));
