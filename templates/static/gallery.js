// Search in the picture gallery.

export function enableSearch(box, gallery, status) {
  const tiles = [...gallery.querySelectorAll(".tile")];
  box.addEventListener("input", () => {
    const wanted = box.value.toLowerCase().split(/\s+/).map((word) => word.replace(/s$/, ""));
    for (const tile of tiles) {
      const words = tile.dataset.words.toLowerCase();
      tile.hidden = !wanted.every((word) => words.includes(word));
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
