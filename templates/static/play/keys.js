// The keyboard. A switch interface sends Space and Enter.

import { ARROWS } from "./arrows.js";

export function enableKeys(game, signal) {
  function actionFor({ key, shiftKey, repeat, target }) {
    if (ARROWS.includes(key)) return () => game.line.hasArrived || game.steering.press(key, shiftKey);
    if (key === "Backspace") return () => game.undo();
    if (key === "+" || key === "=") return () => game.zoom(1);
    if (key === "-") return () => game.zoom(-1);
    if (target.closest("button")) return null;
    // A switch that is held down is one press.
    if (key === " ") return () => repeat || game.nextWay();
    if (key === "Enter") return () => repeat || game.go();
    return null;
  }

  function press(event) {
    const action = !(event.ctrlKey || event.altKey || event.metaKey) && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  document.addEventListener("keydown", press, { signal });
}
