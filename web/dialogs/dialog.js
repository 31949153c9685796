// Modal sheets, and the parts that several of them use.
import { button, el, iconButton } from "../app/dom.js";
import { t } from "../app/text.js";

/** @import { Child } from "../app/dom.js" */

let onChange = () => {};
let lastId = 0;
let lastTap = { x: 0, y: 0, time: -Infinity };
addEventListener("pointerup", ({ clientX: x, clientY: y, timeStamp: time }) => {
  lastTap = { x, y, time };
});

/** @param {() => void} listener hears of every dialog that opens or closes */
export function watchDialogs(listener) {
  onChange = listener;
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/**
 * Opens a dialog, in place of any that has the same title.
 * @param {string} title
 * @param {Child[]} content
 * @param {{actions?: Child[], class?: string}} options
 */
export function openDialog(title, content, { actions, class: kind } = {}) {
  for (const twin of document.querySelectorAll("dialog")) {
    if (twin.querySelector("h2")?.textContent === title) twin.close();
  }
  const id = `dialog${++lastId}`;
  const body = el("div", { class: "body" }, ...content);
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { "aria-labelledby": id, class: kind },
    el(
      "div",
      { class: "head" },
      el("h2", { id }, title),
      iconButton(t("Close"), () => dialog.close(), { icon: "x" }),
    ),
    body,
    actions && el("div", { class: "actions" }, ...actions),
  );
  // Only a press that also began on the backdrop closes it, not the end of one that opened it.
  let beganOutside = false;
  dialog.onpointerdown = (event) => {
    beganOutside = event.target === dialog;
  };
  dialog.onclick = (event) => {
    if (beganOutside && event.target === dialog) dialog.close();
  };
  // The second half of a double tap must not press, or focus, what has opened under the finger.
  const opener = lastTap;
  /** @param {MouseEvent} event */
  const ignoreEcho = (event) => {
    const isNear = Math.hypot(event.clientX - opener.x, event.clientY - opener.y) < 24;
    if (!event.detail || !isNear || event.timeStamp - opener.time > 500) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  dialog.addEventListener("mousedown", ignoreEcho, { capture: true });
  dialog.addEventListener("click", ignoreEcho, { capture: true });
  dialog.onclose = () => {
    dialog.remove();
    onChange();
  };
  document.body.append(dialog);
  dialog.showModal();
  // Text that scrolls must be within the keyboard's reach.
  if (!body.querySelector("button, input, summary")) body.tabIndex = 0;
  onChange();
  return dialog;
}

/**
 * @type {(title: string, text: string | Node, yes: string, no?: string) => Promise<boolean>}
 */
export function confirmFirst(title, text, yes, no = t("Cancel")) {
  const content = typeof text === "string" ? el("p", {}, text) : text;
  const dialog = openDialog(title, [content], {
    actions: [
      button(no, () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    ],
  });
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}

/**
 * A row of radio buttons.
 * @param {string} label
 * @param {[string, string][]} choices each value with its name
 * @param {string} chosen
 * @param {(value: string) => unknown} onChoose
 */
export function segments(label, choices, chosen, onChoose) {
  const name = `choice${++lastId}`;
  const options = choices.map(([value, text]) => {
    const props = { type: "radio", name, value, checked: value === chosen };
    const input = el("input", { ...props, onchange: () => onChoose(value) });
    return el("label", {}, input, el("span", {}, text));
  });
  return el("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...options);
}

/**
 * A large button, with a line that explains it.
 * @param {string} label
 * @param {string} note
 * @param {Node} picture
 * @param {() => unknown} onclick
 */
export function menuItem(label, note, picture, onclick) {
  const id = `note${++lastId}`;
  const text = el("span", {}, el("b", {}, label), el("small", { id, "aria-hidden": "true" }, note));
  return el(
    "button",
    { type: "button", class: "item", "aria-describedby": id, onclick },
    picture,
    text,
  );
}

/** @param {[string, string | number | null, (string | false)?][]} figures name, value and remark */
export const figureList = (figures) =>
  el(
    "dl",
    { class: "figures" },
    ...figures.map(([name, value, remark]) =>
      el(
        "div",
        {},
        el("dt", {}, name),
        el("dd", {}, String(value ?? "–"), remark && el("em", {}, remark)),
      ),
    ),
  );
