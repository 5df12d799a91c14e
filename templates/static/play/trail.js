// Fills the boxes with what lies on the line, right or wrong, and asks the latest question.

const cellOf = (element) => Number(element.dataset.cell);

export class Trail {
  #shown = "";
  #told = "";

  constructor(root, marks, words) {
    this.words = words;
    this.marks = new Map(marks);
    this.boxes = [...root.querySelectorAll(".box")];
    this.questions = new Map([...root.querySelectorAll(".question")].map((each) => [cellOf(each), each]));
    const choices = [...root.querySelectorAll(".question button")];
    this.choices = new Map(choices.map((button) => [cellOf(button), button]));
  }

  /** Calls back with the cell that a pressed choice lies in. */
  onChoice(listener) {
    for (const question of this.questions.values()) {
      for (const button of question.querySelectorAll("button")) {
        button.addEventListener("click", (event) => listener(cellOf(button), event));
      }
    }
  }

  show(line) {
    if (this.boxes.length) this.#collect(line.cells);
    if (this.questions.size) this.#ask(line.cells);
  }

  /** What has changed since it was last asked, for a screen reader. */
  news() {
    const news = this.#shown === this.#told ? "" : this.#shown;
    this.#told = this.#shown;
    return news;
  }

  firstOn(spots) {
    const cell = spots.find((spot) => this.marks.has(spot) || this.choices.has(spot));
    return this.marks.get(cell) ?? this.choices.get(cell)?.textContent;
  }

  #collect(cells) {
    const texts = cells.filter((cell) => this.marks.has(cell)).map((cell) => this.marks.get(cell));
    this.boxes.forEach((box, at) => {
      const text = texts[at] ?? "";
      if (box.textContent === text) return;
      box.textContent = text;
      // Not scrollIntoView, which would also scroll a portal's page under the finger.
      if (text) box.closest(".panel").scrollTop = box.offsetTop - box.offsetHeight / 2;
    });
    this.#shown = texts.length ? this.words.get("collected", { text: texts.join(", ") }) : "";
  }

  #ask(cells) {
    const current = this.questions.get(cells.findLast((cell) => this.questions.has(cell)));
    for (const question of this.questions.values()) question.classList.toggle("current", question === current);
    for (const button of current?.querySelectorAll("button") ?? []) {
      button.setAttribute("aria-pressed", cells.includes(cellOf(button)));
    }
    this.#shown = current?.querySelector("p").textContent ?? "";
  }
}
