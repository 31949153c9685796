// Runs before the app, in syntax that any browser can read.
// biome-ignore-all lint: modern syntax would defeat the purpose
if (
  typeof WebAssembly !== "object" ||
  typeof HTMLDialogElement !== "function" ||
  typeof CanvasRenderingContext2D.prototype.roundRect !== "function" ||
  typeof Array.prototype.toSorted !== "function"
) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
}
