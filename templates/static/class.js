import { downloadInPlace } from "./sending.js";

// With a list still unread, Print leads to a question, and that belongs in this tab.
const form = document.getElementById("class");
form.querySelector("[value=print]")?.addEventListener("click", ({ target }) => {
  const isUnread = ["names", "roster", "count", "held_roster"].some((name) => form.elements[name]?.value.trim());
  target.formTarget = isUnread ? "_self" : "_blank";
});
downloadInPlace(form, form.querySelector("[value=download]"));
