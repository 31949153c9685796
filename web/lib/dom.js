// Building elements. Strings only ever become text, never markup.
import { icons } from "built:page";
import { putLabel, unlabel } from "./labels.js";
import { words } from "./text.js";

/** @import { Text } from "./messages.js" */
/** @typedef {Node | Text | null | undefined | false} Child */
/** @typedef {Record<string, Text | number | boolean | null | undefined | ((event: any) => unknown)>} Props */

/**
 * Sets attributes, leaving alone those that are right already. `on…` adds a listener.
 * @param {Element} element
 * @param {Props} props
 */
export function setProps(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), value);
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
      unlabel(element, name);
    } else {
      putLabel(
        element,
        name,
        typeof value === "object" ? value : value === true ? "" : String(value),
      );
    }
  }
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  for (const old of element.childNodes) if (old instanceof CharacterData) unlabel(element, old);
  const nodes = children.flatMap((child) => {
    if (!child || child instanceof Node) return child || [];
    const node = document.createTextNode("");
    putLabel(element, node, child);
    return node;
  });
  element.replaceChildren(...nodes);
}

/**
 * @param {Element} element
 * @param {Text} text
 */
export function setText(element, text) {
  if (element.textContent !== words(text)) fill(element, text);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function el(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  setProps(element, props);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Props} props
 * @param {Child[]} children
 */
export function svg(tag, props, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setProps(element, props);
  fill(element, ...children);
  return element;
}

/** @param {string} name a Lucide icon, written out in full so that the build finds it */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    ...icons[name].map(([tag, attributes]) => svg(tag, attributes)),
  );

/**
 * @param {Text} label
 * @param {(click: Event) => unknown} onclick
 * @param {{icon?: string, class?: string, autofocus?: boolean}} options
 */
export const button = (label, onclick, { icon: picture, ...props } = {}) =>
  el(
    "button",
    { type: "button", onclick, ...props },
    picture && icon(picture),
    el("span", {}, label),
  );

/**
 * Returns a button that shows its icon alone.
 * @param {Text} label
 * @param {() => unknown} onclick
 * @param {{icon: string, class?: string}} options
 */
export function iconButton(label, onclick, options) {
  const props = { type: "button", "aria-label": label, title: label, onclick };
  return el("button", { ...props, class: `round ${options.class ?? ""}` }, icon(options.icon));
}

/**
 * Sets `aria-disabled`, which unlike `disabled` lets a button keep the focus.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export const setEnabled = (element, enabled) =>
  setProps(element, { "aria-disabled": !enabled && "true" });

/** @param {Element} element */
export const isEnabled = (element) => !element.hasAttribute("aria-disabled");
