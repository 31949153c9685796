// Remembers each element's messages, so that the page can change its language in place.
import { onLanguage } from "./language.js";
import { words } from "./text.js";

/** @import { Message } from "../engine/protocol.js" */
/** @typedef {string | CharacterData} Place an attribute's name, or a text node */

/** @type {WeakMap<Element, Map<Place, Message>>} */
const labels = new WeakMap();
/**
 * The elements that have messages. Some are not in the document just now, so a walk through it
 * would miss them.
 * @type {Set<WeakRef<Element>>}
 */
const labelled = new Set();
/** @type {FinalizationRegistry<WeakRef<Element>>} */
const gone = new FinalizationRegistry((ref) => labelled.delete(ref));

/** @type {(element: Element, place: Place, text: string) => void} */
function write(element, place, text) {
  if (typeof place !== "string") place.data = text;
  else if (element.getAttribute(place) !== text) element.setAttribute(place, text);
}

/** @type {(element: Element, place: Place, text: Message | string) => void} */
export function putLabel(element, place, text) {
  write(element, place, words(text));
  if (typeof text === "string") return unlabel(element, place);
  if (!labels.has(element)) {
    const ref = new WeakRef(element);
    labels.set(element, new Map());
    labelled.add(ref);
    gone.register(element, ref);
  }
  labels.get(element)?.set(place, text);
}

/** @type {(element: Element, place: Place) => void} */
export function unlabel(element, place) {
  labels.get(element)?.delete(place);
}

onLanguage(() => {
  for (const ref of labelled) {
    const element = ref.deref();
    if (!element) continue;
    for (const [place, text] of labels.get(element) ?? []) write(element, place, words(text));
  }
});
