import { App } from "./app/app.js";
import { isCached } from "./app/offline.js";
import { chooseLanguage } from "./app/text.js";
import { RANK_FONT } from "./board/faces.js";

const OWN_FILES_PATIENCE = 3000;

async function main() {
  // Sprites are drawn once, so the type must be there first. A fallback will do if it fails.
  const type = document.fonts.load(RANK_FONT).catch(console.warn);
  await chooseLanguage();
  const app = new App();
  const isReturn = isCached();
  if (isReturn) app.connect();
  await type;
  app.start();
  const figures = app.board.scene.addCourtFigures().catch(console.warn);
  if (isReturn) return;
  // The service worker can take the page's own files from the HTTP cache only once they are in it.
  const arrived = figures.then(() => document.fonts.ready);
  await Promise.race([arrived, new Promise((done) => setTimeout(done, OWN_FILES_PATIENCE))]);
  app.connect();
}

if (!document.documentElement.matches(".too-old")) main();
