// The form works without this. It only fetches the same page and swaps in the parts that changed.

import { enableSearch } from "./gallery.js";

const TYPING_PAUSE = 120;
const byId = (id) => document.getElementById(id);
const form = byId("maker");
const address = form.getAttribute("action");
const say = (text) => (byId("message").textContent = text);

let request = null;
let timer = 0;
let mazeIsStale = false;
let waitingButton = null;

function post(action, signal) {
  const body = new FormData(form);
  body.set("action", action);
  return fetch(address, { method: "POST", body, signal });
}

async function refresh(action = "preview") {
  clearTimeout(timer);
  request?.abort();
  const mine = (request = new AbortController());
  byId("preview").setAttribute("aria-busy", "true");
  try {
    const response = await post(action, mine.signal);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (mine.signal.aborted) return;
    if (page.getElementById("maker")) show(page, action, response.status);
    // A code in the Seed box leads to that maze's own page.
    else if (response.ok) form.submit();
    else say("The preview could not be made. Please try again.");
  } catch (error) {
    if (mine.signal.aborted) return;
    say("The service did not answer. Check the connection and try again.");
  }
  byId("preview").removeAttribute("aria-busy");
  mazeIsStale = false;
  if (waitingButton && form.elements.shown) form.requestSubmit(waitingButton);
  waitingButton = null;
}

function show(page, action, status) {
  say("");
  // The outline now travels in a hidden field, so the file need not be sent again.
  byId("image").value = "";
  for (const part of page.querySelectorAll("[data-swap]")) {
    // A body that is too large comes back as an empty form, which must not replace ours.
    if (status !== 413 || part.id !== "state") byId(part.id)?.replaceChildren(...part.childNodes);
  }
  for (const field of form.querySelectorAll("input[id], select[id]")) {
    const theirs = page.getElementById(field.id);
    field.disabled = theirs.disabled && !field.checked;
    field.ariaInvalid = theirs.getAttribute("aria-invalid");
  }
  if (byId("more").querySelector("[aria-invalid=true]")) byId("more").open = true;
  const reveal = page.getElementById("reveal");
  Object.assign(byId("reveal"), { value: reveal.value, textContent: reveal.textContent });
  // These buttons have just been swapped away.
  if (["tone", "earlier", "newer"].includes(action)) byId("reveal").focus();
}

function changed(field) {
  const { grid, level, path_mm: pathWidth } = form.elements;
  // Pressing a level means "this size", and typing a size means "not a level's".
  if (field.name === "level" && field.value) grid.value = "";
  if (field === grid && grid.value) level.value = "";
  // A width in millimetres and a number of squares are two ways to give the size.
  if (field === grid && grid.value) pathWidth.value = "";
  if (field === pathWidth && pathWidth.value) grid.value = "";
  mazeIsStale ||= !field.closest("[data-look]") || !form.elements.shown;
  clearTimeout(timer);
  request?.abort();
  byId("preview").setAttribute("aria-busy", "true");
  timer = setTimeout(refresh, field.type.startsWith("text") ? TYPING_PAUSE : 0);
}

async function copyPicture() {
  const picture = post("picture").then((response) => response.blob());
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
    say("Copied. Paste it into a slide or a document.");
  } catch {
    say("This browser would not copy it. Press again to save it instead.");
    canCopy = false;
    byId("copy").textContent = "Save picture";
  }
}

let canCopy = Boolean(navigator.clipboard?.write);
if (canCopy) byId("copy").textContent = "Copy picture";

form.addEventListener("input", ({ target }) => target.name && changed(target));

form.addEventListener("submit", (event) => {
  const action = event.submitter?.value ?? "preview";
  if (action === "class") return;
  if (["print", "download", "picture"].includes(action)) {
    if (mazeIsStale) {
      event.preventDefault();
      waitingButton = event.submitter;
    } else if (action === "picture" && canCopy) {
      event.preventDefault();
      copyPicture();
    }
    return;
  }
  event.preventDefault();
  if (action === "another") form.elements.seed.value = "";
  if (action === "tone") [form.elements.style.value, form.elements.grid.value] = ["tone", ""];
  mazeIsStale = true;
  refresh(action);
});

for (const part of document.querySelectorAll("[data-with-script]")) part.hidden = false;
for (const part of document.querySelectorAll("[data-without-script]")) part.hidden = true;
enableSearch(byId("search"), form.querySelector(".gallery"), byId("no-match"));
