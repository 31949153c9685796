// Asking before another deal ends a game.
import { t } from "../app/text.js";
import { confirmFirst } from "./dialog.js";

/** @import { App } from "../app/app.js" */
/** @import { Reply } from "../app/types.js" */

/**
 * As `app.ask`, for a request that might end a game: the player decides.
 * @type {(app: App, op: string, details: Record<string, unknown>) => Promise<Reply>}
 */
export async function askCarefully(app, op, details) {
  return followUp(app, await app.ask(op, details), op, details);
}

/**
 * Puts the engine's question, if it has one, and after a yes sends the request again.
 * @type {(app: App, reply: Reply, op: string, details: Record<string, unknown>) => Promise<Reply>}
 */
export async function followUp(app, reply, op, details) {
  if (!reply.confirm) return reply;
  const { text, ending } = reply.confirm;
  const yes = op === "new_game" ? t("New game") : t("Open the deal");
  const isSure = await confirmFirst(t("Leave your game?"), text, yes, t("Keep my game"));
  return isSure ? askCarefully(app, op, { ...details, ending }) : reply;
}
