// Letting a frame reach the screen before heavy work begins.

/** A hidden page has no frames, so it waits no longer than this many milliseconds. */
const PATIENCE = 150;

/** Resolves once the page as it now stands is on screen, which is when the frame after it begins. */
export const untilShown = () =>
  new Promise((shown) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(shown)));
    setTimeout(shown, PATIENCE);
  });
