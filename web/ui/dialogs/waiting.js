// What a dialog says in place of its content until the engine has arrived.
import { el, fill } from "../../lib/dom.js";
import { t } from "../../lib/text.js";

/**
 * The delay before the line shows. An engine that is up answers sooner, so the line does not flash.
 */
const PATIENCE = 250;

/**
 * @template Answer
 * @param {Element} place where the answer will be shown
 * @param {Promise<Answer>} answer
 */
export async function sayWhileWaiting(place, answer) {
  const line = el("p", { class: "note waiting", role: "status" });
  place.before(line);
  const timer = setTimeout(() => fill(line, t("startup.awaited")), PATIENCE);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    line.remove();
  }
}
