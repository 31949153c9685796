// Holding a button down, to see what it would do without doing it.

/** The milliseconds that make a press a hold, just past the slowest tap. */
const HOLD = 450;

/**
 * Reports when a button is held down by pointer or Space, and when it is let go. A hold makes no
 * click.
 * @param {HTMLElement} button
 * @param {(isHeld: boolean) => void} onHold
 */
export function watchHold(button, onHold) {
  let timer = 0;
  let isHeld = false;
  let wasHeld = false;
  const begin = () => {
    end();
    wasHeld = false;
    timer = setTimeout(() => {
      isHeld = wasHeld = true;
      onHold(true);
    }, HOLD);
  };
  const end = () => {
    clearTimeout(timer);
    if (isHeld) onHold(false);
    isHeld = false;
  };
  button.addEventListener("pointerdown", begin);
  button.addEventListener("keydown", ({ key, repeat }) => {
    if (key === " " && !repeat) begin();
    else if (!isHeld) wasHeld = false;
  });
  for (const kind of ["pointerup", "pointercancel", "pointerleave", "keyup", "blur"]) {
    button.addEventListener(kind, end);
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  /** @param {Event} click */
  const swallow = (click) => {
    if (wasHeld) click.stopImmediatePropagation();
    wasHeld = false;
  };
  button.addEventListener("click", swallow, { capture: true });
}
