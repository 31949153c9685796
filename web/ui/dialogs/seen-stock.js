// The cards of the stock that the player has seen, in the order in which they come.
import { el } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { t } from "../../lib/text.js";
import { openDialog } from "./dialog.js";
import { StockStrip } from "./stock-strip.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { Shown } from "../state.js" */

/** @type {(shown: Shown, ask: Ask) => Promise<void>} */
export async function openSeenStock({ mode, settings }, ask) {
  const strip = new StockStrip();
  const note = el("p", { class: "note" }, t("seen_stock.note"));
  strip.element.hidden = true;
  openDialog(t("seen_stock.title"), [strip.element, note], { class: "seen-stock" });
  const { seenStock = [] } = await sayWhileWaiting(note, ask("seen_stock"));
  strip.show(seenStock, lookOf(settings, mode));
}
