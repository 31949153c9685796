// Links that arrive in the page's address.
import { closeDialogs } from "../dialogs/dialog.js";
import { followUp } from "../dialogs/leaving.js";

/** @import { App } from "./app.js" */

export const linkInAddress = () => location.hash.slice(1);

/**
 * Sends the engine its first request, and opens every later link too.
 * @param {App} app
 */
export function startFromAddress(app) {
  open(app, "start");
  addEventListener("hashchange", () => linkInAddress() && open(app, "open_link"));
}

/** @type {(app: App, op: "start" | "open_link") => Promise<void>} */
async function open(app, op) {
  const link = linkInAddress();
  const reply = await followUp(app, await app.ask(op, { link }), "open_link", { link });
  if (reply.error) app.notices.warn(reply.error);
  else if (link && !reply.confirm && !reply.view?.result) closeDialogs();
  // Once a link has been opened, a reload should continue the game.
  if (link && linkInAddress() === link) {
    history.replaceState(null, "", location.pathname + location.search);
  }
}
