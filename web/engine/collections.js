// Each game's puzzles are a file of their own, which is read only once the engine asks for it.
import { puzzleFiles } from "built:page";
import { siteFiles } from "../lib/offline.js";
import { t } from "../lib/text.js";

/** @import { Ask } from "./link.js" */

/** @param {string} game */
async function collection(game) {
  const file = puzzleFiles[game];
  return file ? new Response(await siteFiles.read(file)).text() : "";
}

/**
 * Returns an `ask` that supplies the puzzles that a request turns out to need, and then repeats it.
 * @type {(ask: Ask) => Ask}
 */
export const supplyingPuzzles =
  (ask) =>
  async (op, ...details) => {
    const reply = await ask(op, ...details);
    const game = reply.lacksPuzzles;
    if (!game) return reply;
    const text = await collection(game).catch(() => undefined);
    if (text === undefined) return { error: t("puzzles.not_downloaded") };
    await ask("supply_puzzles", { game, text });
    return ask(op, ...details);
  };
