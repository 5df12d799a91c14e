// Starts the game, and fetches a maze when the link's fragment or the pupil asks for one.

import { Game } from "./game.js";

const main = document.getElementById("main");
let game = null;

/** The fragment goes in a POST's body, because addresses get logged. */
async function fetchPage(more = {}) {
  const body = new URLSearchParams(location.hash.slice(1));
  for (const [name, value] of Object.entries(more)) body.set(name, value);
  const response = await fetch(location.pathname + location.search, { method: "POST", body });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function show(page) {
  document.title = page.title;
  main.replaceChildren(...page.getElementById("main").childNodes);
}

function start() {
  game?.end();
  const root = document.getElementById("game");
  game = root && new Game(root, askForAnother);
}

async function askForAnother() {
  if (main.ariaBusy === "true") return;
  main.ariaBusy = "true";
  game.find("notice").textContent = "";
  const page = await fetchPage({ action: "another" }).catch(() => null);
  main.ariaBusy = null;
  const address = page?.getElementById("game")?.dataset.address;
  if (!address) {
    game.find("notice").textContent = game.words.get("noMaze");
    return;
  }
  // Replaced, so that Back still leaves for the portal.
  history.replaceState(null, "", address);
  show(page);
  start();
  game.board.focus({ preventScroll: true });
}

async function open() {
  if (location.hash.includes("=")) {
    main.classList.add("loading");
    // If that fails, what the server sent stays: the plain maze, or the reason for none.
    const page = await fetchPage().catch(() => null);
    if (page?.getElementById("main")) show(page);
    main.classList.remove("loading");
  }
  start();
}

// Two links to one maze may differ only in their fragments.
window.addEventListener("hashchange", () => location.reload());
open();
