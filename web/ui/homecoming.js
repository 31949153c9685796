// Opens the app on Home when no game is in progress, and again after a long absence.
import { isForeseen } from "../engine/foresight.js";
import { isWatching } from "../engine/link.js";
import { PendingValues } from "../lib/pending.js";
import { Storage } from "../lib/storage.js";
import { closeDialogs, isDialogOpen, openDialogs } from "./dialogs/dialog.js";

/** @import { View } from "../engine/protocol.js" */
/** @import { Wins } from "./wins.js" */

/** A player who is back within this many milliseconds has not really left. */
const SHORT_ABSENCE = 20 * 60_000;

/** @type {PendingValues<{at: number, isResultDue: boolean}>} */
const departures = new PendingValues("visit", ({ at }) => Number.isFinite(at));

function lastDeparture() {
  const { at = 0, isResultDue = false } = departures.read().left ?? {};
  return { isRecent: Math.abs(Date.now() - at) < SHORT_ABSENCE, isResultDue };
}

function wasReloaded() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}

export class Homecoming {
  /** A first visit and a link show cards, and so does a reload or a win that was cut short. */
  #mayOpen;
  #needs;

  /**
   * Make it before the engine has stored anything, or the address has been read.
   * @param {{view: () => View | null, wins: Pick<Wins, "passOver" | "isResultDue">, openHome: () => unknown}} needs
   */
  constructor(needs) {
    const { isRecent, isResultDue } = lastDeparture();
    const goesOn = isRecent && (isResultDue || wasReloaded());
    this.#mayOpen = !location.hash && !goesOn && !new Storage().isEmpty();
    this.#needs = needs;
    const noteLeaving = () =>
      departures.set("left", { at: Date.now(), isResultDue: needs.wins.isResultDue });
    addEventListener("pagehide", noteLeaving);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? noteLeaving() : this.#comeBack(),
    );
  }

  /** Opens Home if that is due. Call it with each view, of which only the first counts. */
  arrive() {
    if (!this.#needs.view()) return;
    if (this.#mayOpen) this.#open();
    this.#mayOpen = false;
  }

  #comeBack() {
    // A page that was opened in the background has never left.
    if (!departures.read().left || lastDeparture().isRecent || !this.#needs.view()?.result) return;
    if (openDialogs().every((dialog) => dialog.matches(".result"))) closeDialogs();
    this.#open();
  }

  #open() {
    const { wins, openHome } = this.#needs;
    const view = this.#needs.view();
    if (!view || view.isUnfinished || isForeseen(view) || isWatching(view)) return;
    wins.passOver(view);
    if (!isDialogOpen()) openHome();
  }
}
