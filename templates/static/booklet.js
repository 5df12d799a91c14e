// The booklet's form works without this. It keeps the preview up to date, and shows the long work.

import { Live } from "./live.js";
import { save, send, showHeldBack, warningsShown } from "./sending.js";

const TYPING_PAUSE = 300;
const byId = (id) => document.getElementById(id);
const form = byId("booklet");
const { seed } = form.elements;
let isWorking = false;

const live = new Live(form, byId("pages"), (page) => {
  // A cleared seed has been replaced, and the booklet must be the one on show.
  if (!seed.value && document.activeElement !== seed) seed.value = page.getElementById("seed").value;
  byId("ready").hidden = true;
});

async function download(action) {
  const warned = warningsShown(form);
  [isWorking, byId("ready").hidden] = [true, true];
  const { file, page } = (await live.settled()) ? await send(form, { action, warned, isLong: true }) : {};
  if (file) save(file);
  if (page) live.show(page);
  [isWorking, byId("ready").hidden] = [false, !file];
  if (page) showHeldBack();
}

form.addEventListener("input", ({ target }) => target.name && live.preview(TYPING_PAUSE));

form.addEventListener("submit", (event) => {
  const action = event.submitter?.value ?? "check";
  if (action === "move") return;
  event.preventDefault();
  if (action.startsWith("format-")) live.press(action);
  else if (!["download", "homework_html", "homework_zip"].includes(action)) live.preview();
  else if (!isWorking) download(action);
});
