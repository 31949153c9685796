// The settings' section for backups, and importing one.
import { data } from "built:page";
import { button, el, fill } from "../../lib/dom.js";
import { sentences, t, words } from "../../lib/text.js";
import { closeDialogs, confirmFirst, openDialog } from "./dialog.js";
import { exportBackup } from "./export.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { ImportPreview, Reply } from "../../engine/protocol.js" */
/** @typedef {{ask: Ask, say: (text: Text) => void}} BackupNeeds */

const MOST_LISTED = 40;

/**
 * Returns a file's bytes in base64, cut off one byte over the limit, which is enough for the engine
 * to refuse it. The engine works out the encoding.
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

/**
 * Has the engine read the file, behind a dialog that shows its progress and can stop it. Resolves
 * to null if the player cancels.
 * @type {(ask: Ask, file: File) => Promise<Reply | null>}
 */
async function readBackup(ask, file) {
  const bar = el("progress", { max: 1, "aria-label": t("backup.reading") });
  const dialog = openDialog(t("backup.reading"), [bar], {
    class: "centred patient",
    actions: [button(t("button.cancel"), () => dialog.close(), { autofocus: true })],
  });
  const base64 = await base64Of(file).catch(() => null);
  /** @type {Reply} */
  let reply = { error: t("backup.unreadable") };
  if (base64 !== null) reply = await ask("import_begin", { base64 });
  while (reply.importProgress !== undefined && dialog.open) {
    if (reply.importProgress) bar.value = reply.importProgress;
    reply = await ask("import_step");
  }
  const isWanted = dialog.open;
  dialog.close();
  return isWanted ? reply : null;
}

/** @param {Ask} ask */
async function applyBackup(ask) {
  const bar = el("progress", { "aria-label": t("backup.importing") });
  const dialog = openDialog(t("backup.importing"), [bar], { class: "centred patient" });
  const reply = await ask("import_confirm");
  dialog.close();
  return reply;
}

/** @param {ImportPreview} preview */
function confirmImport({ changes, remarks }) {
  const listed = changes.slice(0, MOST_LISTED);
  const rest = changes.slice(MOST_LISTED);
  const content = el(
    "div",
    { class: "prose" },
    el("ul", {}, ...listed.map((change) => el("li", {}, change))),
    rest.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, t("backup.more_changes", { n: rest.length })),
        el("p", { class: "lines" }, rest.map(words).join("\n")),
      ),
    ...remarks.map((remark) => el("p", { class: "note" }, remark)),
    el("p", { class: "note" }, t("backup.nothing_else")),
  );
  return confirmFirst(t("backup.confirm"), content, t("backup.import"));
}

/**
 * Reads, previews and imports a backup. The reply's error is for the player.
 * @type {(needs: BackupNeeds, file: File) => Promise<Reply>}
 */
async function importBackup({ ask, say }, file) {
  let reply = await readBackup(ask, file);
  while (reply?.preview) {
    const { changes, remarks } = reply.preview;
    if (!changes.length) {
      const nothing = remarks.length ? t("backup.rest_is_here") : t("backup.all_is_here");
      return { error: sentences([...remarks, nothing]) };
    }
    reply = (await confirmImport(reply.preview)) ? await applyBackup(ask) : null;
  }
  if (reply?.isImported) {
    closeDialogs();
    say(t("backup.imported"));
  }
  return reply ?? {};
}

/** @param {BackupNeeds} needs */
export function backupSection(needs) {
  const outcome = el("div", { class: "error", role: "alert" });
  const exported = el("p", { role: "status" });
  /** @param {Text} text */
  const report = (text) => {
    fill(outcome);
    fill(exported, text);
    exported.scrollIntoView({ block: "nearest" });
  };
  const onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    fill(outcome);
    fill(exported);
    const { error, errorDetail } = await importBackup(needs, file);
    needs.ask("import_end");
    // What was wrong with a damaged file helps whoever would mend it by hand.
    const detail =
      errorDetail &&
      el("details", {}, el("summary", {}, t("backup.details")), el("p", {}, errorDetail));
    fill(outcome, error, detail);
    picker.value = "";
  };
  /** @type {Ask} */
  const askAloud = (op, ...details) => sayWhileWaiting(outcome, needs.ask(op, ...details));
  const picker = el("input", { type: "file", hidden: true, onchange });
  return el(
    "section",
    {},
    el("h3", {}, t("backup.title")),
    el("p", { class: "note" }, t("backup.note")),
    el(
      "div",
      { class: "actions" },
      button(t("backup.export"), () => exportBackup(askAloud, report), { icon: "upload" }),
      button(t("backup.import"), () => picker.click(), { icon: "download" }),
    ),
    picker,
    exported,
    outcome,
  );
}
