// Search in the picture gallery.

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

// A plural finds its singular, but "bus" must not find "bunny".
const matches = (word, typed) => word.startsWith(typed) || [`${word}s`, `${word}es`].includes(typed);

export function enableSearch(box, gallery, status) {
  const tiles = [...gallery.querySelectorAll(".tile")];
  box.addEventListener("input", () => {
    const wanted = wordsOf(box.value);
    for (const tile of tiles) {
      const words = wordsOf(tile.dataset.words);
      tile.hidden = !wanted.every((typed) => words.some((word) => matches(word, typed)));
    }
    const found = tiles.some((tile) => !tile.hidden);
    status.textContent = found ? "" : "No picture matches. Try “A word” or “My own”.";
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    gallery.querySelector(".tile:not([hidden]) input:enabled")?.click();
  });
  const chosen = gallery.querySelector(":checked");
  if (chosen) {
    gallery.scrollTop = chosen.getBoundingClientRect().top - gallery.getBoundingClientRect().top - 30;
  }
}
