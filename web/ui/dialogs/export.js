// Exporting everything to a file.
import { button, el } from "../../lib/dom.js";
import { saveFile } from "../../lib/saving.js";
import { dayOf, t } from "../../lib/text.js";
import { openDialog } from "./dialog.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Outcome } from "../../lib/saving.js" */
/** @import { Ask } from "../../engine/link.js" */

/** A press this soon after an export is the rest of a double click, however slow the hand. */
const REST = 1000;

let busyUntil = 0;

/**
 * @param {Ask} ask
 * @param {(text: Text) => void} say is told how it ended, unless the player has cancelled
 */
export async function exportBackup(ask, say) {
  if (performance.now() < busyUntil) return;
  busyUntil = Infinity;
  const { backup } = await ask("export_backup");
  const name = `solitaire-${dayOf(new Date())}.json`;
  const file = backup && new File([backup], name, { type: "application/json" });
  let outcome = file ? await saveFile(file) : "failed";
  if (file && outcome === "needs a tap") outcome = await saveOnTap(file);
  busyUntil = outcome === "saved" ? performance.now() + REST : 0;
  if (outcome === "saved") say(t("backup.exported", { name }));
  else if (outcome !== "cancelled") say(t("backup.not_exported"));
}

/**
 * Saves the file from a dialog's button. The share sheet opens only just after a tap, and the first
 * tap expired while the engine worked.
 * @type {(file: File) => Promise<Outcome>}
 */
function saveOnTap(file) {
  return new Promise((done) => {
    const save = () => {
      done(saveFile(file));
      dialog.close();
    };
    const dialog = openDialog(t("backup.ready"), [el("p", {}, file.name)], {
      class: "centred",
      actions: [button(t("backup.save"), save, { class: "primary", autofocus: true })],
    });
    dialog.addEventListener("close", () => done("cancelled"));
  });
}
