// Exporting everything to a file, and importing one.
import { data } from "built:page";
import { button, el, setText } from "../app/dom.js";
import { dayOf, t } from "../app/text.js";
import { closeDialogs, confirmFirst } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export async function exportBackup(app) {
  const text = (await app.ask("export_backup")).data;
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: `solitaire-${dayOf(new Date())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The engine works out the encoding. It needs only one byte too many to refuse a huge file.
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, data.largestFile + 1));
  });
}

/** @type {(app: App, file: File) => Promise<string>} what to tell the player */
async function importBackup(app, file) {
  const base64 = await base64Of(file).catch(() => null);
  if (base64 === null) return t("That file could not be read. Nothing was changed.");
  const { error, data: changes } = await app.ask("import_backup", { base64 });
  if (!changes?.length) return error ?? t("Everything in that file is here already.");
  const list = el("ul", {}, ...changes.map((/** @type {string} */ change) => el("li", {}, change)));
  const note = el(
    "p",
    { class: "note" },
    t("No game is counted twice, and unfinished games here are kept."),
  );
  if (
    await confirmFirst(
      t("Import this backup?"),
      el("div", { class: "prose" }, list, note),
      t("Import"),
    )
  ) {
    const { error } = await app.ask("import_backup", { base64, confirmed: true });
    if (error) return error;
    closeDialogs();
    app.status.say(t("The backup has been imported."));
  }
  return "";
}

/** @param {App} app */
export function backupSection(app) {
  const outcome = el("p", { class: "error", role: "alert" });
  const onchange = async () => {
    const file = picker.files?.[0];
    if (file) setText(outcome, await importBackup(app, file));
    picker.value = "";
  };
  const picker = el("input", { type: "file", hidden: true, onchange });
  return el(
    "section",
    {},
    el("h3", {}, t("Backup")),
    el(
      "p",
      { class: "note" },
      t("Your games, statistics and settings in one file, to keep or to take to another device."),
    ),
    el(
      "div",
      { class: "actions" },
      button(t("Export"), () => exportBackup(app), { icon: "upload" }),
      button(t("Import"), () => picker.click(), { icon: "download" }),
    ),
    picker,
    outcome,
  );
}
