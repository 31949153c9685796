// Sharing a deal, a position or a puzzle as a link, or as text if the deal has no number.
import { el, fill, icon } from "../../lib/dom.js";
import { modeName, t, words } from "../../lib/text.js";
import { menuItem, openDialog } from "./dialog.js";
import { resultToShare } from "./result-parts.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */
/** @import { Mode } from "../../engine/protocol.js" */

/**
 * Shares a message through the system's share sheet, or else the clipboard, or else a field to copy
 * from.
 * @param {{title: Text, fragment?: string, lines?: Text[]}} message without a
 *   fragment, the lines are a layout
 * @param {HTMLElement} outcome where to say what has happened
 */
export async function shareMessage({ fragment, lines, ...message }, outcome) {
  const title = words(message.title);
  // The link is to this very page, since some hosts have none at the folder's own address.
  const url = fragment && location.origin + location.pathname + fragment;
  const text = [...(lines ?? []), ...(url ? [url] : [])].map(words).join("\n");
  try {
    // Some apps drop the text if there is a separate address.
    if (navigator.share) return await navigator.share(lines ? { title, text } : { title, url });
  } catch (refusal) {
    if (refusal instanceof DOMException && refusal.name === "AbortError") return;
  }
  const [name, copied, toCopy] = !url
    ? [t("share.layout"), t("share.layout_copied"), t("share.copy_layout")]
    : lines
      ? [t("share.result"), t("share.result_copied"), t("share.copy_result")]
      : [t("share.link"), t("share.link_copied"), t("share.copy_link")];
  const props = { readonly: true, "aria-label": name, class: !url && "cards" };
  const field = lines
    ? el("textarea", { ...props, rows: lines.length + 2 }, text)
    : el("input", { ...props, type: "text", value: text });
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  fill(outcome, el("p", {}, isCopied ? copied : toCopy), field);
  outcome.scrollIntoView({ block: "nearest" });
  if (!isCopied) field.select();
}

/** @type {(mode: Mode, needs: {ask: Ask, say: (text: Text) => void}) => Promise<void>} */
export async function openShare(mode, { ask, say }) {
  const { links, layouts, error, view } = await ask("links");
  if (error) say(error);
  const shared = links ?? layouts;
  if (!shared || !view) return;
  const { result } = view;
  const outcome = el("div", { role: "status" });

  /** @param {string} text */
  const share = (text) => {
    const content = links ? { fragment: text } : { lines: text.split("\n") };
    return shareMessage({ title: modeName(mode), ...content }, outcome);
  };

  openDialog(t("share.title"), [
    el(
      "p",
      { class: "spread-out" },
      modeName(mode),
      el("b", {}, links ? t("deal.number", { n: String(view.deal) }) : t("share.layout")),
    ),
    el(
      "div",
      { class: "items" },
      menuItem(t("share.deal"), t("share.deal_note"), icon("link"), () => share(shared.deal)),
      view.moves > 0 &&
        menuItem(t("share.position"), t("share.position_note"), icon("route"), () =>
          share(shared.position),
        ),
      result?.link &&
        menuItem(t("result.share"), t("share.result_note"), icon("trophy"), () =>
          shareMessage(resultToShare(result), outcome),
        ),
    ),
    outcome,
  ]);
}

/** @type {(mode: Mode, fragment: string) => void} */
export function sharePuzzle(mode, fragment) {
  const outcome = el("div", { role: "status" });
  const share = () => shareMessage({ title: modeName(mode), fragment }, outcome);
  const item = menuItem(t("share.puzzle"), t("share.puzzle_note"), icon("link"), share);
  openDialog(t("share.title"), [el("div", { class: "items" }, item), outcome]);
}
