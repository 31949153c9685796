// What the page needs of each language, from the catalogues that `catalogues.js` has written.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Wording } from "../lib/messages.js";
import { packed } from "./output.js";

/** @param {string} folder */
export function readLanguages(folder) {
  /** @param {string} tag */
  const read = (tag) => readFileSync(join(folder, `${tag}.json`), "utf8");
  const english = JSON.parse(read("en"));
  const tags = readdirSync(folder).map((name) => basename(name, ".json"));
  const all = tags.toSorted().map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
    return {
      tag,
      name: name[0].toUpperCase() + name.slice(1),
      // English is in the page itself.
      file: tag === "en" ? undefined : packed(`locales/${tag}.json`, read(tag)),
      wording: new Wording(tag, JSON.parse(read(tag)), english),
    };
  });
  return { english, all };
}

/** Returns the week's first day in each region where it is not Monday, which Firefox cannot tell. */
export function weekStarts() {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const starts = letters
    .flatMap((first) => letters.map((second) => first + second))
    .map((region) => {
      const locale = /** @type {any} */ (new Intl.Locale("en", { region }));
      return [region, (locale.getWeekInfo?.() ?? locale.weekInfo).firstDay % 7];
    });
  return Object.fromEntries(starts.filter(([, day]) => day !== 1));
}
