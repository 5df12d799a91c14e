import { watchSubmissions } from "./progress.js";
import { downloadInPlace } from "./sending.js";

// With a list still unread, Print leads to a question, and that belongs in this tab.
const form = document.getElementById("class");
form.querySelector("[value=print]")?.addEventListener("click", ({ target }) => {
  const has = (name) => form.elements[name]?.value.trim();
  const isUnread = ["names", "roster", "count"].some(has) || (has("held_roster") && !has("read_as"));
  target.formTarget = isUnread ? "_self" : "_blank";
});

// The table follows a choice at once. Arrow keys pass through the choices, so they use the button.
form.addEventListener("change", ({ target }) => {
  if (!target.closest(".ways") || target.matches(":focus-visible")) return;
  form.requestSubmit(document.getElementById(target.closest("details") ? "read" : "read-again"));
});
downloadInPlace(form, form.querySelector("[value=download]"));
watchSubmissions(form);
