// Modal sheets, and the parts that several of them use.
import { data } from "built:page";
import { button, el, iconButton } from "../../lib/dom.js";
import { pressOf } from "../../lib/presses.js";
import { numberText, t, words } from "../../lib/text.js";
import { finalButton, keepClearOfFinger } from "./clearance.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Child } from "../../lib/dom.js" */

let onChange = () => {};
let lastId = 0;

/** @param {() => void} listener hears of every dialog that opens or closes */
export function watchDialogs(listener) {
  onChange = listener;
}

/** Returns the open dialogs, from the bottom up. */
export const openDialogs = () =>
  [...document.querySelectorAll("dialog")].filter(({ open }) => open);

export const isDialogOpen = () => openDialogs().length > 0;

/** @param {string} [spared] a selector for any that are to stay open */
export function closeDialogs(spared) {
  for (const dialog of openDialogs().reverse()) {
    if (!(spared && dialog.matches(spared))) dialog.close();
  }
}

/**
 * Returns an `ask` for requests that change the table. It closes the dialogs, so it shows an error
 * as a notice.
 * @type {(needs: {ask: Ask, warn: (text: Text) => void}) => Ask}
 */
export const askAtTable =
  ({ ask, warn }) =>
  async (op, ...details) => {
    closeDialogs();
    const reply = await ask(op, ...details);
    if (reply.error) warn(reply.error);
    return reply;
  };

/**
 * Opens a dialog, in place of any that has the same title.
 * @param {Text} title
 * @param {Child[]} content
 * @param {{actions?: Child[], class?: string}} options
 */
export function openDialog(title, content, { actions, class: kind } = {}) {
  for (const other of document.querySelectorAll("dialog")) {
    if (other.querySelector("h2")?.textContent === words(title)) other.close();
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
      iconButton(t("button.close"), () => dialog.close(), { icon: "x" }),
    ),
    body,
    actions && el("div", { class: "actions" }, ...actions),
  );
  // Only a press that also began on the backdrop closes it, and none that belongs to its opening.
  let beganOutside = false;
  dialog.onpointerdown = (event) => {
    beganOutside = event.target === dialog && !pressOf(event).clumsy.isEcho;
  };
  dialog.onclick = (event) => {
    if (beganOutside && event.target === dialog) dialog.close();
  };
  dialog.onclose = () => {
    dialog.remove();
    onChange();
  };
  document.body.append(dialog);
  dialog.showModal();
  keepClearOfFinger(dialog);
  // Text that scrolls must be within the keyboard's reach.
  if (!body.querySelector("button, input, summary")) body.tabIndex = 0;
  onChange();
  return dialog;
}

/**
 * @param {Text} title
 * @param {Text | Node} text
 * @param {Text} yes
 * @param {{no?: Text, class?: string}} options
 * @returns {Promise<boolean>}
 */
export function confirmFirst(title, text, yes, { no = t("button.cancel"), class: kind } = {}) {
  const content = text instanceof Node ? text : el("p", {}, text);
  const dialog = openDialog(title, [content], {
    class: kind,
    actions: [
      button(no, () => dialog.close(), { autofocus: true }),
      finalButton(yes, () => dialog.close("yes")),
    ],
  });
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}

/**
 * Returns a row of radio buttons.
 * @param {Text} label
 * @param {[string, Text][]} choices each value with its name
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

/** @type {(chosen: string, onChoose: (game: string) => unknown) => HTMLSelectElement} */
export function gamePicker(chosen, onChoose) {
  const games = [...new Map(data.modes.map(({ game, gameLabel }) => [game, gameLabel]))];
  const options = games.map(([game, label]) =>
    el("option", { value: game, selected: game === chosen }, label),
  );
  const picker = el("select", { "aria-label": t("help.game") }, ...options);
  picker.addEventListener("change", () => onChoose(picker.value));
  return picker;
}

/**
 * Returns a large button, with a line that explains it.
 * @param {Text} label
 * @param {Text} note
 * @param {Node} picture
 * @param {(click: Event) => unknown} onclick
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

/** @type {(picture: Node, title: Text, text: Text) => Node} */
export const emptyPage = (picture, title, text) =>
  el("div", { class: "empty" }, picture, el("h3", {}, title), el("p", { class: "note" }, text));

/** @param {[Text, Text | number | null, (Text | false)?][]} figures name, value and remark */
export const figureList = (figures) =>
  el(
    "dl",
    { class: "figures" },
    ...figures.map(([name, value, remark]) =>
      el(
        "div",
        {},
        el("dt", {}, name),
        el(
          "dd",
          {},
          typeof value === "number" ? numberText(value) : (value ?? "–"),
          remark && el("em", {}, remark),
        ),
      ),
    ),
  );
