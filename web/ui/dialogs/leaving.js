// Asking before a game is given up. The engine says what that would cost.
import { el } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { closeDialogs, confirmFirst } from "./dialog.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Reply } from "../../engine/protocol.js" */
/** @typedef {"new_game" | "open_link" | "open_layout" | "daily" | "give_up"} Op */

/**
 * Sends a request that might end a game, and asks the player first if it would.
 * @type {(ask: Ask, op: Op, details: Record<string, unknown>) => Promise<Reply>}
 */
export async function askConfirming(ask, op, details) {
  return confirmCost(ask, await ask(op, details), op, details);
}

/**
 * Puts the engine's question, if it has one, and after a yes sends the request again.
 * @type {(ask: Ask, reply: Reply, op: Op, details: Record<string, unknown>) => Promise<Reply>}
 */
export async function confirmCost(ask, reply, op, details) {
  if (!reply.confirm) return reply;
  const { reason, cost, ending } = reply.confirm;
  const text = el("div", { class: "prose" }, reason && el("p", {}, reason), el("p", {}, cost));
  const isSure = await confirmFirst(
    reason ? t("leaving.make_room") : t("leaving.title"),
    text,
    op === "new_game" ? t("button.new_game") : t("button.give_up"),
    { no: t("leaving.keep"), class: "centred" },
  );
  return isSure ? askConfirming(ask, op, { ...details, ending }) : reply;
}

/**
 * Opens another deal from a dialog, which closes if that works. Resolves to the error, if any.
 * @type {(ask: Ask, op: Op, details: Record<string, unknown>, onOpened?: () => void) => Promise<Text>}
 */
export async function openDeal(ask, op, details, onOpened) {
  const { error, confirm, view } = await askConfirming(ask, op, details);
  if (view && !error && !confirm) {
    onOpened?.();
    closeDialogs();
  }
  return error ?? "";
}
