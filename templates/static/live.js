// A live preview: fetches the same page, and swaps in the parts that changed.

import { keep } from "./memory.js";
import { send } from "./sending.js";

export class Live {
  #queue = Promise.resolve();
  #preview = null;
  #waiting = 0;
  /** Whether the last request was answered, so that the preview is of what the form says. */
  isCurrent = true;

  constructor(form, region, shown = () => {}) {
    Object.assign(this, { form, region, shown });
  }

  /** A newer change makes this one needless. */
  preview(pause = 0) {
    this.#preview?.abort();
    const { signal } = (this.#preview = new AbortController());
    const paused = new Promise((resolve) => setTimeout(resolve, pause));
    return this.#inTurn(() => paused.then(() => this.#load("check", signal)));
  }

  /** A press is never dropped, and each goes out with the result of the one before. */
  press(action) {
    return this.#inTurn(() => this.#load(action));
  }

  async settled() {
    while (this.#waiting) await this.#queue;
    if (!this.isCurrent) await this.press("check");
    return this.isCurrent;
  }

  #inTurn(work) {
    this.#waiting += 1;
    this.region.ariaBusy = "true";
    const finish = () => (this.region.ariaBusy = --this.#waiting ? "true" : null);
    return (this.#queue = this.#queue.then(work, work).finally(finish));
  }

  async #load(action, signal) {
    const file = this.form.elements.image?.files[0];
    const { page } = await send(this.form, { action, signal });
    if (signal?.aborted) return;
    this.isCurrent = Boolean(page);
    this.region.classList.toggle("stale", !page);
    // What was read from it now travels in hidden fields.
    if (page && file && file === this.form.elements.image.files[0]) this.form.elements.image.value = "";
    if (page) this.show(page, action);
  }

  show(page, action) {
    const theirs = page.getElementById(this.form.id);
    // A body that is too large comes back as an empty form, which must not replace ours.
    const isEmpty = theirs?.hasAttribute("data-unread");
    for (const part of theirs?.querySelectorAll("[data-swap]") ?? []) {
      if (!isEmpty || !["state", "held"].includes(part.id)) document.getElementById(part.id)?.replaceChildren(...part.childNodes);
    }
    for (const field of this.form.querySelectorAll("[aria-describedby][id]")) {
      field.ariaInvalid = page.getElementById(field.id)?.getAttribute("aria-invalid");
      if (field.ariaInvalid && field.closest("details")) field.closest("details").open = true;
    }
    this.shown(page, action, isEmpty);
    if (theirs && !isEmpty) keep(theirs.dataset.address);
  }
}
