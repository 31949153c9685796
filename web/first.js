// Runs before anything else, in syntax that any browser can read.
// biome-ignore-all lint: modern syntax would defeat the purpose
if (
  typeof WebAssembly !== "object" ||
  typeof HTMLDialogElement !== "function" ||
  typeof CanvasRenderingContext2D.prototype.roundRect !== "function" ||
  typeof Array.prototype.toSorted !== "function"
) {
  document.documentElement.className = "too-old";
} else {
  try {
    // A worker cannot get going while the page is busy, so on a return visit it goes first.
    if (navigator.serviceWorker.controller) {
      window.earlyWorker = new Worker("{{workerUrl}}", { type: "module" });
      window.earlyWorker.onerror = function () {
        window.earlyWorker = undefined;
      };
    }
  } catch (_noServiceWorker) {
    // The app starts the engine itself.
  }
}
