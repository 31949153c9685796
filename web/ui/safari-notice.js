// Safari clears a site's storage after a week without a visit, though not an installed app's.
// A player who has something to lose is told so once: after a win, or else on coming back.
import { data } from "built:page";
import { button } from "../lib/dom.js";
import { installSteps, isInstalled, isSafari } from "../lib/install.js";
import { PATH, Storage } from "../lib/storage.js";
import { sentences, t } from "../lib/text.js";

/** @import { Text } from "../lib/messages.js" */
/** @import { Ask } from "../engine/link.js" */
/** @import { View } from "../engine/protocol.js" */
/** @import { Notices } from "./notices.js" */

/**
 * The key that records the warning. It belongs to this browser, so it is outside the engine's keys
 * and no backup carries it.
 */
const TOLD = `solitaire:told-of-safari:${PATH}`;

/** @type {(view: View, ask: Ask) => Promise<boolean>} */
async function hasSomethingToLose(view, ask) {
  if (view.atStake || view.canGoBack) return true;
  for (const { name } of data.modes) {
    const { statistics } = await ask("statistics", { mode: name });
    if (statistics?.tallies.played || statistics?.unfinished) return true;
  }
  return false;
}

/**
 * Records the warning. Returns false if it was given before, or if the storage has failed, which
 * has a notice of its own.
 * @returns {boolean}
 */
function noteTold() {
  try {
    if (localStorage[TOLD]) return false;
    localStorage.setItem(TOLD, "true");
    return true;
  } catch {
    return false;
  }
}

/**
 * Sets up the warning about Safari's storage. Call it before the engine stores anything.
 * @param {{ask: Ask, say: (text: Text) => void, notices: Pick<Notices, "post">, exportBackup: () => unknown}} needs
 * @returns {(view: View) => Promise<void>} to be called with each of the engine's views
 */
export function safariWarning({ ask, say, notices, exportBackup }) {
  const isAtRisk = isSafari() && !isInstalled();
  let isComingBack = isAtRisk && !new Storage().isEmpty() && !localStorage[TOLD];
  return async (view) => {
    const hasArrived = isComingBack;
    isComingBack = false;
    if (isAtRisk && view.result?.counted && noteTold()) {
      notices.post("safari", sentences([t("install.safari_clears"), installSteps()]), {
        actions: [button(t("notice.export"), exportBackup)],
      });
    } else if (hasArrived && (await hasSomethingToLose(view, ask)) && noteTold()) {
      // This goes to the status line, since a notice could cover a game.
      say(sentences([t("install.safari_clears"), t("install.see_settings")]));
    }
  };
}
