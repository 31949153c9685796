// The language menu, at the head of the settings.
import { languages } from "built:page";
import { el, icon, setText } from "../../lib/dom.js";
import { browserLanguage, chooseLanguage, chosenLanguage, language } from "../../lib/language.js";
import { t } from "../../lib/text.js";

export function languageSection() {
  const error = el("p", { class: "error", role: "alert" });
  const note = el(
    "small",
    { id: "language-note", hidden: language() === "en" },
    t("language.note"),
  );
  const onchange = async () => {
    const isLoaded = await chooseLanguage(menu.value);
    setText(error, isLoaded ? "" : t("language.unavailable"));
    note.hidden = language() === "en";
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
    note,
    error,
  );
}
