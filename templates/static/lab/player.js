// Play, pause, step, restart and speed, for anything that moves in steps.

import { byId, remember, reveal, say, words } from "./page.js";
import { haveChanged, playChanged } from "./settings.js";

const STEPS_A_SECOND = [1, 3, 6, 12, 25, 60, 200, 1000];
const CALM_FRAME = 1000;
const LONGEST_FRAME = 250;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** `show` has step(), restart(), draw(), isFinished(), position() and describe(). */
export function startPlayer(show) {
  const [play, speed] = [byId("play"), byId("speed")];
  const pace = () => STEPS_A_SECOND[speed.value - 1];
  let frame = 0;

  function advance(steps) {
    for (let step = 0; step < steps && !show.isFinished(); step++) show.step();
  }

  function settle() {
    cancelAnimationFrame(frame);
    frame = 0;
    show.draw();
    play.textContent = show.isFinished() ? words.replay : words.play;
    // Not `disabled`, which would throw the keyboard's focus off the button just pressed.
    for (const id of ["step", "finish"]) byId(id).ariaDisabled = String(show.isFinished());
    remember(show.position());
  }

  function pauseAfter(action = () => {}) {
    action();
    settle();
    byId("status").textContent = show.describe();
  }

  function start() {
    if (haveChanged()) return playChanged();
    if (show.isFinished()) {
      show.restart();
      settle();
    }
    play.textContent = words.pause;
    let owed = 1;
    let before = null;
    let drawnAt = -Infinity;
    frame = requestAnimationFrame(function tick(now) {
      // A hidden tab gets no frames, and must not leap ahead when it comes back.
      owed += (pace() * Math.min(now - (before ?? now), LONGEST_FRAME)) / 1000;
      before = now;
      // With reduced motion the pace is the same, but shown as one still picture a second.
      if (owed >= 1 && (!calm.matches || now - drawnAt >= CALM_FRAME)) {
        advance(Math.floor(owed));
        owed %= 1;
        drawnAt = now;
        if (show.isFinished()) return pauseAfter();
        show.draw();
      }
      frame = requestAnimationFrame(tick);
    });
  }

  const labelSpeed = () => (speed.ariaValueText = say(words.pace, { steps: pace() }));
  play.addEventListener("click", () => (frame ? pauseAfter() : start()));
  byId("step").addEventListener("click", () => pauseAfter(() => advance(1)));
  byId("finish").addEventListener("click", () => pauseAfter(() => advance(Infinity)));
  byId("restart").addEventListener("click", () => pauseAfter(show.restart));
  speed.addEventListener("input", labelSpeed);
  speed.addEventListener("change", () => remember({ speed: speed.value }));

  reveal(document, "[data-with-script]", true);
  const wasPressed = new URL(location.href).searchParams.has("play");
  remember({ seed: byId("seed")?.defaultValue, play: 0 });
  labelSpeed();
  settle();
  if (wasPressed) {
    play.focus({ preventScroll: true });
    start();
  }
  // On a phone the presets are one row that scrolls.
  const chosen = document.querySelector(".presets [aria-current]");
  const middle = (part) => part.getBoundingClientRect().left + part.offsetWidth / 2;
  chosen?.parentElement.scrollBy(middle(chosen) - middle(chosen.parentElement), 0);
}
