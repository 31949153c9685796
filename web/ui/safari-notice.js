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

/** Outside the engine's keys: it belongs to this browser, so no backup may carry it. */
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

/** @returns {boolean} false if it has been told, or the storage has a notice of its own */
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
 * Call it before the engine stores anything.
 * @param {{ask: Ask, say: (text: Text) => void, notices: Pick<Notices, "post">, exportBackup: () => unknown}} needs
 * @returns {(view: View) => Promise<void>} to be called with each of the engine's views
 */
export function tellOfSafari({ ask, say, notices, exportBackup }) {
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
      // Nothing may cover a game.
      say(sentences([t("install.safari_clears"), t("install.see_settings")]));
    }
  };
}
