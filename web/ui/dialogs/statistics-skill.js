// How well the player plays one mode, and what to work on.
import { button, el } from "../../lib/dom.js";
import { principleOf } from "../../lib/modes.js";
import { numberText, percentText, sentences, t } from "../../lib/text.js";
import { lineChart } from "./charts.js";

/** @import { Text } from "../../lib/messages.js" */
/** @import { Mode, Skill, Strength } from "../../engine/protocol.js" */

/** @type {(strength: Strength) => (value: number) => Text} */
export const unitOf = ({ isInPoints }) => (isInPoints ? numberText : percentText);

/** @param {Strength} strength */
export function strengthText({ isInPoints, own }) {
  if (own === null) return t("skill.unknown");
  return isInPoints ? t("skill.scores", { n: own }) : t("skill.wins", { value: percentText(own) });
}

/** @param {Strength} strength */
function strengthParts(strength) {
  const { isInPoints, isAgainstCareful, reference, own, margin, change, course } = strength;
  const show = unitOf(strength);
  const [value, theirs] = [show(own ?? 0), show(reference)];
  const lead = el("p", { class: "lead" }, strengthText(strength));
  const wins = isAgainstCareful
    ? t("skill.careful_wins", { value: theirs })
    : t("skill.coach_wins", { value: theirs });
  const against = isInPoints ? t("skill.coach_scores", { value: theirs }) : wins;
  if (own === null) {
    const note = sentences([t("skill.unknown_note"), against]);
    return [lead, el("p", {}, note)];
  }
  const n = Math.abs(change ?? 0);
  const moved = (change ?? 0) > 0 ? t("skill.up", { n }) : t("skill.down", { n });
  const trend = change !== null && (change ? moved : t("skill.steady"));
  const summary = { first: show(course[0]), last: value, n: course.length };
  return [
    lead,
    el("p", {}, sentences([against, t("skill.margin", { n: margin }), trend])),
    course.length > 2 &&
      lineChart(t("skill.course"), t("statistics.rates_summary", summary), course, show, [
        0,
        isInPoints ? reference : 100,
      ]),
  ];
}

/** @type {(skill: Skill) => Node} */
export function skillSection({ strength, accuracy, pending }) {
  const notes = [
    accuracy !== null && t("skill.accuracy", { share: percentText(accuracy) }),
    strength ? t("skill.basis") : t("skill.none"),
    pending > 0 && t("accuracy.pending"),
  ];
  return el(
    "section",
    { class: "skill" },
    el("h3", {}, t("statistics.skill")),
    ...(strength ? strengthParts(strength) : []),
    el("p", { class: "note" }, sentences(notes)),
  );
}

/** @type {(skill: Skill, mode: Mode, teach: (game: string, principle: string) => unknown) => Node | false} */
export function habitsSection({ habits, games }, { game }, teach) {
  /** @param {string} id */
  const nameOf = (id) => principleOf(game, id)?.name ?? id;
  const [worst] = habits;
  if (!worst) return false;
  const lead = worst.cost
    ? t("habits.lead", { name: nameOf(worst.principle), n: worst.cost })
    : t("habits.none_cost");
  const heads = [t("habits.principle"), t("habits.right"), t("habits.cost")];
  const rows = habits.map(({ principle, met, right, cost }) => {
    return el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        button(nameOf(principle), () => teach(game, principle)),
      ),
      el("td", {}, t("statistics.share", { part: right, whole: met })),
      el("td", {}, el("b", {}, t("text.number", { n: cost }))),
    );
  });
  return el(
    "section",
    {},
    el("h3", {}, t("habits.title")),
    el("p", { class: "lead" }, lead),
    el(
      "table",
      { class: "habits" },
      el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", { scope: "col" }, head)))),
      el("tbody", {}, ...rows),
    ),
    el("p", { class: "note" }, t("habits.basis", { n: games })),
  );
}
