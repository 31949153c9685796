// The one settings sheet, built from the engine's list.
import { data } from "built:page";
import { button, el } from "../app/dom.js";
import { canInstall, install, isInstalled } from "../app/install.js";
import { t } from "../app/text.js";
import { BACKS } from "../board/faces.js";
import { backupSection } from "./backup.js";
import { openDialog, segments } from "./dialog.js";

/** @import { App } from "../app/app.js" */

/** @type {(app: App, setting: import("../app/types.js").Setting) => Node} */
function control(app, { name, label, choices, note }) {
  if (!choices.length) {
    /** @type {HTMLInputElement} */
    const input = el("input", {
      type: "checkbox",
      role: "switch",
      checked: app.settings[name],
      onchange: () => app.choose(name, input.checked),
    });
    return el(
      "label",
      { class: "setting" },
      el("span", {}, t(label), note && el("small", {}, t(note))),
      input,
    );
  }
  /** @type {[string, string][]} */
  const names = choices.map(([value, text]) => [value, t(text)]);
  const group = segments(t(label), names, String(app.settings[name]), (value) =>
    app.choose(name, value),
  );
  for (const input of name === "cloth" || name === "back" ? group.querySelectorAll("input") : []) {
    const swatch = el("i", { class: "swatch", "data-cloth": name === "cloth" && input.value });
    if (name === "back") swatch.style.setProperty("--cloth", BACKS[input.value][0]);
    input.nextElementSibling?.prepend(swatch);
  }
  return el(
    "div",
    { class: "setting choice" },
    el("span", { "aria-hidden": "true" }, t(label)),
    group,
  );
}

function installAdvice() {
  if (!isSecureContext) {
    return el(
      "p",
      { class: "note" },
      t(
        "This address is plain http, so the app cannot be installed or used offline. Open it over https for that.",
      ),
    );
  }
  if (canInstall()) {
    const accept = () => install().finally(() => offer.replaceWith(installAdvice()));
    /** @type {HTMLElement} */
    const offer = button(t("Install"), accept, { class: "primary", icon: "download" });
    return offer;
  }
  // Only Safari on iOS has `standalone`, and it has no way for a page to offer this.
  const steps =
    "standalone" in navigator
      ? t(
          "Tap Share in Safari, then Add to Home Screen. The installed app keeps its own data, so export a backup here and import it there.",
        )
      : t("Look for Install, or Add to Home screen, in your browser’s menu.");
  return el("p", { class: "note" }, steps);
}

/** @param {App} app */
export function openSettings(app) {
  const sections = data.settings.map(({ title, items }) =>
    el("section", {}, el("h3", {}, t(title)), ...items.map((setting) => control(app, setting))),
  );
  const installing =
    !isInstalled() && el("section", {}, el("h3", {}, t("Install the app")), installAdvice());
  openDialog(t("Settings"), [...sections, backupSection(app), installing], { class: "tall clear" });
}
