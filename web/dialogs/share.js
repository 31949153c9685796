// Sharing the deal, or the position, as a link.
import { el, fill, icon } from "../app/dom.js";
import { modeName, t } from "../app/text.js";
import { menuItem, openDialog } from "./dialog.js";

/** @param {import("../app/app.js").App} app */
export async function openShare(app) {
  const { data: links, error, view } = await app.ask("links");
  if (error) app.status.say(error);
  if (!links || !view) return;
  const outcome = el("div", { role: "status" });

  /** @param {string} fragment */
  const share = async (fragment) => {
    const url = new URL(`./${fragment}`, location.href).href;
    try {
      if (navigator.share) return await navigator.share({ title: modeName(app.mode), url });
    } catch (refusal) {
      if (refusal instanceof DOMException && refusal.name === "AbortError") return;
    }
    const field = el("input", {
      type: "text",
      readonly: true,
      value: url,
      "aria-label": t("Link"),
    });
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    fill(
      outcome,
      el("p", {}, isCopied ? t("The link has been copied.") : t("Copy this link:")),
      field,
    );
    if (!isCopied) field.select();
  };

  openDialog(t("Share"), [
    el(
      "p",
      { class: "spread-out" },
      modeName(app.mode),
      el("b", {}, t("Deal {n}", { n: String(view.deal) })),
    ),
    el(
      "div",
      { class: "items" },
      menuItem(t("Share this deal"), t("The same cards, from the start."), icon("link"), () =>
        share(links.deal),
      ),
      view.moves > 0 &&
        menuItem(t("Share this position"), t("With your moves so far."), icon("route"), () =>
          share(links.position),
        ),
    ),
    outcome,
  ]);
}
