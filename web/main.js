import { App } from "./app/app.js";
import { chooseLanguage } from "./app/text.js";
import { RANK_FONT } from "./board/faces.js";

async function main() {
  // Sprites are drawn once, so the type must be there first. A fallback will do if it fails.
  const type = document.fonts.load(RANK_FONT).catch(console.warn);
  await chooseLanguage();
  const app = new App();
  app.connect();
  await type;
  app.start();
}

if (!document.documentElement.matches(".too-old")) main();
