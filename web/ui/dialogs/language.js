// The language menu, at the head of the settings.
import { languages } from "built:page";
import { el, icon, setText } from "../../lib/dom.js";
import { browserLanguage, chooseLanguage, chosenLanguage } from "../../lib/language.js";
import { t } from "../../lib/text.js";

export function languageSection() {
  const error = el("p", { class: "error", role: "alert" });
  const onchange = async () => {
    const isLoaded = await chooseLanguage(menu.value);
    setText(error, isLoaded ? "" : t("language.unavailable"));
    if (!isLoaded) menu.value = chosenLanguage();
  };
  const automatic = t("language.automatic", { language: languages[browserLanguage()].name });
  /** @type {HTMLSelectElement} */
  const menu = el(
    "select",
    { "aria-describedby": "language-note", onchange },
    el("option", { value: "" }, automatic),
    ...Object.entries(languages).map(([tag, { name }]) =>
      el("option", { value: tag, lang: tag }, name),
    ),
  );
  menu.value = chosenLanguage();
  return el(
    "section",
    {},
    el(
      "label",
      { class: "setting language" },
      // The picture is for someone who cannot read the word.
      el("span", {}, icon("languages"), t("language.title")),
      menu,
    ),
    el("small", { id: "language-note" }, t("language.note")),
    error,
  );
}
