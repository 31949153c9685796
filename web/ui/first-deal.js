// Cards at once on a first visit: fetches one of the deals that the build has prepared.
import { data, openings } from "built:page";
import { PreparedDeal } from "../engine/opening.js";
import { latestUnsaved } from "../engine/unsaved.js";
import { gunzip } from "../lib/files.js";
import { modeCalled } from "../lib/modes.js";
import { forgetLink, wordIn } from "./address.js";

/** @import { Ask, EngineLink } from "../engine/link.js" */
/** @import { Opening, PreparedView } from "../engine/protocol.js" */

const PATIENCE = 10_000;

/** @type {Map<string, PreparedView[]>} */
const fetched = new Map();

/** @param {Opening} opening */
async function viewsOf({ mode, deal }) {
  const url = `${openings.folder}/${mode}-${deal}.bin`;
  if (!fetched.has(url)) {
    const file = await (await fetch(url, { signal: AbortSignal.timeout(PATIENCE) })).blob();
    fetched.set(url, await new Response(gunzip(file.stream())).json());
  }
  return fetched.get(url);
}

/**
 * Returns the game that this tab or another has begun in a mode, or else a fresh one.
 * @type {(mode: string) => Opening}
 */
function openingIn(mode) {
  const deals = openings.deals[mode];
  const deal = deals[Math.floor(Math.random() * deals.length)];
  const id = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(16)}`;
  const fresh = { id, mode, deal, steps: [], unchecked: [], clock: 0, played: 0 };
  return latestUnsaved().find((game) => game.mode === mode) ?? fresh;
}

/** @param {Opening} opening */
const playOf = ({ id, steps, unchecked }) => JSON.stringify([id, steps, unchecked]);

export class FirstDeal {
  #link;
  /** @type {{opening: Opening, views: Promise<PreparedView[] | undefined>} | undefined} */
  #coming;

  /**
   * @param {EngineLink} link
   * @param {string} address a link that names more than a mode or a game has to wait for Python
   */
  constructor(link, address) {
    this.#link = link;
    const wanted = wordIn(address) || (latestUnsaved().at(0)?.mode ?? data.modes[0].name);
    const mode = modeCalled(wanted);
    if (mode) this.#fetch(openingIn(mode.name));
    addEventListener("storage", () => this.#followOtherTab());
  }

  /** @param {Opening} opening */
  #fetch(opening) {
    // If it cannot be had, the engine will deal in any case.
    const views = this.#link.wantsPreparedDeal && viewsOf(opening).catch(() => undefined);
    this.#coming = views ? { opening, views } : undefined;
  }

  async show() {
    const coming = this.#coming;
    const views = await coming?.views;
    if (!coming || !views || coming !== this.#coming) return;
    this.#link.showPrepared(new PreparedDeal(views, coming.opening), coming.opening.clock);
  }

  #followOtherTab() {
    const ours = this.#coming && this.#link.opening;
    if (!ours || ours.id !== this.#coming?.opening.id) return;
    const isOurs = (/** @type {Opening} */ game) =>
      ours.steps.length ? game.id === ours.id : game.mode === ours.mode;
    const theirs = latestUnsaved().find(isOurs);
    if (!theirs || playOf(theirs) === playOf(ours)) return;
    this.#fetch(theirs);
    this.show();
  }

  /**
   * Returns an `ask` that also shows a prepared deal when the player turns to another mode during
   * the download.
   * @type {(ask: Ask) => Ask}
   */
  following(ask) {
    return (op, ...details) => {
      const { mode } = { mode: undefined, ...details[0] };
      const reply = ask(op, ...details);
      if (op === "switch" && mode && !this.#coming) {
        // A link that is still waiting gives way, also after a reload.
        if (this.#link.wantsPreparedDeal) forgetLink();
        this.#fetch(openingIn(mode));
        this.show();
      }
      return reply;
    };
  }

  /**
   * Forgets the deal that is on its way, so that it cannot displace another game that the player
   * has asked for.
   */
  abandon() {
    this.#coming = undefined;
  }
}
