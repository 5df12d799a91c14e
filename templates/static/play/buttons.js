// "Copy a link for pupils". The button is replaced with each preview, so the document listens.

async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A school's server often has no HTTPS, and without it there is no clipboard object.
    field.classList.add("shown");
    field.select();
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  if (target.id !== "copy-link") return;
  const copied = await copy(document.querySelector(".pupil-link"));
  document.getElementById("link-status").textContent = target.dataset[copied ? "copied" : "refused"];
});
