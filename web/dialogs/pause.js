import { button, el } from "../app/dom.js";
import { t } from "../app/text.js";
import { openDialog } from "./dialog.js";

export function openPause() {
  const resume = button(t("Resume"), () => dialog.close(), { class: "primary", autofocus: true });
  const dialog = openDialog(
    t("Paused"),
    [el("p", {}, t("The clock has stopped. Take your time."))],
    {
      class: "centred veiled",
      actions: [resume],
    },
  );
}
