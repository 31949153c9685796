// The field for a deal that the player types or pastes.
import { data } from "built:page";
import { el, setProps, setText } from "../../lib/dom.js";
import { PendingValues } from "../../lib/pending.js";
import { t } from "../../lib/text.js";
import { openDeal } from "./leaving.js";
import { sayWhileWaiting } from "./waiting.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Ask } from "../../engine/link.js" */

const VERBATIM = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  required: true,
};

/** The text that has been typed and not yet opened, by mode and field. @type {PendingValues<string>} */
const drafts = new PendingValues("typed", (text) => typeof text === "string");

/** A field whose text is kept until it has been opened, however its sheet is closed. */
export class DealForm {
  #error = el("p", { class: "error", role: "alert" });
  #open;
  #draft;

  /**
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {{label: Text, mode: string}} about
   * @param {(text: string, onOpened: () => void) => Promise<Text>} open
   */
  constructor(field, { label, mode }, open) {
    this.field = field;
    this.#open = open;
    this.#draft = `${mode} ${field.id}`;
    this.#error.id = `${field.id}-error`;
    setProps(field, { ...VERBATIM, "aria-describedby": this.#error.id });
    field.value = drafts.read()[this.#draft] ?? "";
    field.addEventListener("input", () => {
      this.#showError("");
      // A longer paste must not take the room of the saves.
      drafts.set(this.#draft, field.value.slice(0, data.longestLayout) || undefined);
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    const submit = el("button", { type: "submit" }, t("new_game.open"));
    const shape = field instanceof HTMLTextAreaElement ? "field tall" : "field";
    this.element = el(
      "form",
      { onsubmit },
      el("label", { for: field.id }, label),
      el("div", { class: shape }, field, submit),
      this.#error,
    );
  }

  get isEmpty() {
    return !this.field.value.trim();
  }

  async submit() {
    const opening = this.#open(this.field.value, () => this.discard());
    this.#showError(await sayWhileWaiting(this.#error, opening));
  }

  /** @param {Text} error */
  #showError(error) {
    setText(this.#error, error);
    setProps(this.field, { "aria-invalid": Boolean(error) && "true" });
    if (error) this.#error.scrollIntoView({ block: "nearest" });
  }

  discard() {
    drafts.set(this.#draft, undefined);
  }
}

/** @type {(mode: string, ask: Ask) => DealForm} */
export function numberForm(mode, ask) {
  const input = el("input", { id: "deal-number", type: "text", enterkeyhint: "go" });
  return new DealForm(input, { label: t("new_game.number"), mode }, (link, done) =>
    openDeal(ask, "open_link", { link }, done),
  );
}
