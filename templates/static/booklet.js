// The booklet's form works without this. It keeps the preview up to date, and shows the long work.

const TYPING_PAUSE = 300;
const byId = (id) => document.getElementById(id);
const form = byId("booklet");
let request = null;
let timer = 0;

async function send(action) {
  request?.abort();
  const { signal } = (request = new AbortController());
  const body = new FormData(form);
  body.set("action", action);
  try {
    const response = await fetch(form.getAttribute("action"), { method: "POST", body, signal });
    const isBooklet = response.headers.get("Content-Type") === "application/pdf";
    if (isBooklet) save(await response.blob());
    else show(new DOMParser().parseFromString(await response.text(), "text/html"));
    byId("message").textContent = isBooklet ? "The booklet is ready." : "";
  } catch {
    if (!signal.aborted) byId("message").textContent = "The service did not answer. Try again.";
  }
}

function show(page) {
  for (const part of page.querySelectorAll("[data-swap]")) byId(part.id)?.replaceChildren(...part.childNodes);
  // A cleared seed has been replaced, and the booklet must be the one on show.
  if (!form.elements.seed.value && document.activeElement !== form.elements.seed) {
    form.elements.seed.value = page.getElementById("seed").value;
  }
}

function save(pdf) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(pdf), download: "booklet.pdf" });
  link.click();
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  if (byId("working").hidden) timer = setTimeout(send, TYPING_PAUSE, "check");
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!byId("working").hidden) return;
  clearTimeout(timer);
  if (event.submitter?.value === "download") {
    byId("working").hidden = false;
    await send("download");
    byId("working").hidden = true;
  } else send("check");
});

for (const part of document.querySelectorAll("[data-without-script]")) part.hidden = true;
