// The one settings sheet, built from the engine's list.
import { data } from "built:page";
import { sampleOf } from "../../board/thumbnail.js";
import { button, el, setProps } from "../../lib/dom.js";
import { canVibrate } from "../../lib/feedback.js";
import { canInstall, install, installSteps, isInstalled, isSafari } from "../../lib/install.js";
import { onLanguage } from "../../lib/language.js";
import { LETTERS, lookOf } from "../../lib/look.js";
import { sentences, t, words } from "../../lib/text.js";
import { openDialog, segments } from "./dialog.js";
import { languageSection } from "./language.js";

/** @import { Mode, Setting, View } from "../../engine/protocol.js" */
/** @typedef {View["settings"]} Settings */
/** @typedef {(name: string, value: string | boolean) => unknown} Choose */

/**
 * The cards that show each choice of these settings.
 * @type {Record<string, string[] | undefined>}
 */
const SAMPLES = { deck: ["7C", "QH"], back: ["back"], cloth: [] };

/** @type {(setting: Setting, settings: Settings, choose: Choose) => Node} */
function control({ name, label, choices, note }, settings, choose) {
  if (!choices.length) {
    /** @type {HTMLInputElement} */
    const input = el("input", {
      type: "checkbox",
      role: "switch",
      name,
      checked: settings[name],
      onchange: () => choose(name, input.checked),
    });
    return el(
      "label",
      { class: "setting" },
      el("span", {}, label, note && el("small", {}, note)),
      input,
    );
  }
  const group = segments(label, choices, String(settings[name]), (value) => choose(name, value));
  if (SAMPLES[name]) setProps(group, { class: "segments samples", "data-setting": name });
  return el(
    "div",
    { class: "setting choice" },
    el("span", { "aria-hidden": "true" }, label),
    group,
  );
}

function installAdvice() {
  if (!isSecureContext) {
    return el("p", { class: "note" }, t("install.plain_http"));
  }
  if (canInstall()) {
    const accept = () => install().finally(() => offer.replaceWith(installAdvice()));
    /** @type {HTMLElement} */
    const offer = button(t("install.button"), accept, { class: "primary", icon: "download" });
    return offer;
  }
  const reasons = isSafari() ? [t("install.safari_clears")] : [];
  return el("p", { class: "note" }, sentences([...reasons, installSteps()]));
}

/** @type {(setting: Setting, mode: Mode) => boolean} */
const canWork = ({ name, game }, mode) =>
  (!game || game === mode.game) &&
  (name !== "haptics" || canVibrate()) &&
  (name !== "winningHints" || mode.coach.hasSecrets) &&
  (name !== "byThumb" || mode.layouts.some((layout) => layout.byThumb));

/**
 * Gives each choice a picture of what the table would be with it.
 * @type {(sheet: Element, settings: Settings, mode: Mode, cardWidth: number) => void}
 */
function paintSamples(sheet, settings, mode, cardWidth) {
  for (const [name, cards = []] of Object.entries(SAMPLES)) {
    for (const input of sheet.querySelectorAll(`[data-setting=${name}] input`)) {
      const { value } = /** @type {HTMLInputElement} */ (input);
      const sample = sampleOf(
        cards,
        lookOf({ ...settings, [name]: value }, mode),
        Math.max(48, cardWidth),
      );
      setProps(sample, { "data-cloth": name === "cloth" && value });
      input.parentElement?.querySelector("canvas")?.remove();
      input.nextElementSibling?.prepend(sample);
    }
  }
}

/** @type {(shown: {settings: Settings, mode: Mode}, cardWidth: number, choose: Choose, backup: Node) => void} */
export function openSettings(shown, cardWidth, choose, backup) {
  const { settings, mode } = shown;
  const sections = data.settings.map(({ title, items }) =>
    el(
      "section",
      {},
      el("h3", {}, title),
      ...items
        .filter((setting) => canWork(setting, mode))
        .map((setting) => control(setting, settings, choose)),
    ),
  );
  const installing =
    !isInstalled() && el("section", {}, el("h3", {}, t("install.title")), installAdvice());
  const [look, ...others] = sections;
  const rooms = [
    [languageSection(), look],
    [...others, backup, installing],
  ];
  const sheet = openDialog(
    t("settings.title"),
    [el("div", { class: "rooms" }, ...rooms.map((parts) => el("div", {}, ...parts)))],
    { class: "tall wide clear" },
  );
  const paint = () => {
    paintSamples(sheet, shown.settings, mode, cardWidth);
    const letters = sheet.querySelector("[name=localLetters]")?.parentElement;
    if (letters) letters.hidden = words(t("card.letters")) === LETTERS;
  };
  look.addEventListener("change", paint);
  sheet.addEventListener("close", onLanguage(paint));
  paint();
}
