import { App } from "./app/app.js";
import { chooseLanguage } from "./app/text.js";
import { RANK_FONT } from "./board/faces.js";

async function main() {
  // Sprites are drawn once, so the type must be there first. A fallback will do if it fails.
  await Promise.allSettled([chooseLanguage(), document.fonts.load(RANK_FONT)]);
  new App().start();
}

if (document.getElementById("too-old")?.hidden) main();
