// The page's sentences, which all come from its template, and the screen reader's channel.

export class Words {
  constructor(sentences, region) {
    this.sentences = sentences;
    this.region = region;
  }

  get(name, values = {}) {
    return this.sentences[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
  }

  either = (items) => list(items, { type: "disjunction" });
  inOrder = (items) => list(items, { type: "unit" });

  say(...sentences) {
    const text = sentences.filter(Boolean).join(" ");
    // A reader stays silent unless the text differs, and along a corridor it would not.
    this.region.textContent = text === this.region.textContent ? `${text}\u00a0` : text;
  }
}

const list = (items, options) => new Intl.ListFormat(document.documentElement.lang, options).format(items);
