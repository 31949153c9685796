// Entering a layout, with the table as it has been read.
import { thumbnail } from "../../board/thumbnail.js";
import { el, fill } from "../../lib/dom.js";
import { lookOf } from "../../lib/look.js";
import { hasRows } from "../../lib/modes.js";
import { cardName, sentences, t } from "../../lib/text.js";
import { openDialog } from "./dialog.js";
import { openDeal } from "./leaving.js";
import { DealForm } from "./typed-deals.js";

/** @import { Ask } from "../../engine/link.js" */
/** @import { Mode, Pile, View } from "../../engine/protocol.js" */

const PICTURE = { width: 392, height: 270 };

/** @type {(mode: Mode, piles: Pile[]) => Node} */
function spoken(mode, piles) {
  const rows = mode.piles.flatMap(({ name, label }) => {
    const faces = piles.find((pile) => pile.name === name)?.cards.flatMap(({ face }) => face ?? []);
    const cards = (faces ?? []).map((face) => el("dd", {}, cardName(face)));
    return cards.length ? [el("dt", {}, label), ...cards] : [];
  });
  return el("dl", { class: "unseen" }, ...rows);
}

/** @type {(shown: {mode: Mode, settings: View["settings"]}, ask: Ask) => void} */
export function openLayout({ mode, settings }, ask) {
  const area = el("textarea", {
    id: "layout",
    class: "cards",
    rows: mode.layoutExample.split("\n").length,
    placeholder: mode.layoutExample,
    autofocus: true,
  });
  const label = hasRows(mode) ? t("layout.label_rows") : t("layout.label");
  const form = new DealForm(area, { label, mode: mode.name }, (text, done) =>
    openDeal(ask, "open_layout", { text }, done),
  );
  const [picture, caption] = [el("div"), el("figcaption", { class: "note", role: "status" })];
  const figure = el("figure", { class: "diagram", hidden: true }, picture, caption);
  area.after(figure);

  let isReading = false;
  // What is wrong with a text is told only when it is opened, since it may be half typed.
  async function preview() {
    if (isReading) return;
    const text = area.value;
    isReading = true;
    const { reading } = await ask("preview_layout", { text });
    isReading = false;
    if (text !== area.value) return preview();
    const { piles, remarks = [] } = reading ?? {};
    const canvas = piles && thumbnail(mode, piles, lookOf(settings, mode), PICTURE);
    figure.hidden = !piles;
    fill(picture, canvas, piles && spoken(mode, piles));
    fill(
      caption,
      ...(piles ? [t("layout.read"), ...remarks] : []).map((line) => el("p", {}, line)),
    );
  }
  area.addEventListener("input", preview);
  const hasStock = mode.piles.some(({ role }) => role === "stock");
  const note = sentences([hasStock && t("layout.stock_note"), t("layout.note")]);
  openDialog(t("layout.title"), [form.element, el("p", { class: "note" }, note)], {
    class: "roomy",
  });
  if (!form.isEmpty) preview();
}
