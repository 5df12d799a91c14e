// Sends a form without leaving its page, so that a lost connection loses nothing.

import { watch } from "./progress.js";

const trouble = document.getElementById("trouble");

/** The service's answer: {page}, {file} or, after saying what went wrong, nothing. */
export async function send(form, { address = form.getAttribute("action"), signal, isLong, ...fields }) {
  const body = new FormData(form);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const stopWatching = isLong ? watch(body) : () => {};
  try {
    const response = await fetch(address, { method: "POST", body, signal });
    const { headers, status } = response;
    const content = await response.blob();
    trouble.textContent = status >= 500 && status !== 503 ? trouble.dataset.failed : "";
    if (trouble.textContent) return {};
    if (headers.has("Content-Disposition")) return { file: new File([content], fileName(headers), { type: content.type }) };
    return { page: new DOMParser().parseFromString(await content.text(), "text/html") };
  } catch {
    if (!signal?.aborted) trouble.textContent = trouble.dataset.offline;
    return {};
  } finally {
    stopWatching();
  }
}

/** The warnings on show, as digests. Note them at a press: a later preview may bring unread ones. */
export const warningsShown = (form) => form.elements.warned?.value ?? "";

/** Brings into view the warnings that the service sent in place of a file. */
export const showHeldBack = () => document.getElementById("held-back")?.focus();

function fileName(headers) {
  const names = [...headers.get("Content-Disposition").matchAll(/filename(?:\*=UTF-8''|="?)([^";]+)/g)];
  return decodeURIComponent(names.at(-1)[1]);
}

export function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** For a page without a live preview. Where the answer is a question, the browser asks again to show it. */
export function downloadInPlace(form, button) {
  let isAskingAgain = false;
  form.addEventListener("submit", async (event) => {
    if (event.submitter !== button || isAskingAgain) return;
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    const { file, page } = await send(form, { address: button.getAttribute("formaction") ?? undefined, isLong: true, [button.name]: button.value });
    button.ariaBusy = null;
    if (file) save(file);
    isAskingAgain = true;
    if (page) form.requestSubmit(button);
    isAskingAgain = false;
  });
}
