// What lies on the table besides the cards: the piles' places and their signs.
import { data } from "built:page";
import { LAYERS, spotOf } from "./motion.js";

/** @import { PlacedPile } from "./layout.js" */
/** @import { Picture } from "./painter.js" */

/**
 * @param {PlacedPile[]} piles
 * @param {Picture[]} cards as they lie at this moment
 * @param {string | null} spread the pile that is laid out to be read
 * @returns {(Picture & {z: number})[]}
 */
export function furniture(piles, cards, spread = null) {
  // No frame may strike a sign through, though a pile that is spread covers it.
  const signs = spread ? LAYERS.spread - 2 : LAYERS.frames + 1;
  const covered = new Set(cards.filter(({ turn }) => turn === 1).map(spotOf));
  /** @type {(Picture & {z: number})[]} */
  const pictures = [];
  for (const pile of piles.filter(({ slot }) => slot.info.role !== "slot")) {
    const { slot, facts, box, places } = pile;
    const { name, mark } = slot.info;
    const closes = slot.info.closes || slot.info.sealed;
    if (name === spread) {
      pictures.push({ key: "backdrop", sprite: "backdrop", ...box, z: LAYERS.spread - 1 });
    } else if (closes ? !places.length : !covered.has(spotOf(box))) {
      const sprite = `slot:${closes || facts.passes === 0 ? "closed" : facts.tap ? "turn" : mark}`;
      pictures.push({ key: name, sprite, ...box, z: -1 });
    }
    // A stock with no cards and no passes needs no sign, since its empty place says as much.
    if (facts.passes || (facts.passes === 0 && places.length)) {
      const y = box.y - (slot.info.showsTop ? data.signHeight * box.width : 0);
      const sprite = `passes:${facts.passes}`;
      pictures.push({ key: `passes${name}`, sprite, x: box.x, y, z: signs });
    }
    if (places.length)
      for (const sign of signsOn(pile, piles)) pictures.push({ ...sign, z: signs });
  }
  return pictures;
}

/** @type {(pile: PlacedPile, piles: PlacedPile[]) => Iterable<Picture>} */
function* signsOn({ slot, facts, box, places }, piles) {
  const { name, badge, direction, counted, batch } = slot.info;
  const { x, y } = places[places.length - 1];
  const below = box.y + box.height;
  const count = Math.ceil(places.length / batch);
  if (counted) yield { key: `count${name}`, sprite: `count:${count}`, x, y };
  if (facts.run) yield { key: `run${name}`, sprite: `run:${facts.run}`, x, y };
  if (badge) {
    const sprite = `badge:${badge}:${direction}:${facts.wants?.[0] ?? ""}`;
    yield { key: `badge${name}`, sprite, x, y: below };
  }
  // Each of the two names the other, and one sign does for both.
  if (!facts.meets || facts.meets < name) return;
  const other = piles.find((pile) => pile.facts.name === facts.meets);
  if (!other?.places.length) return;
  const sprite = `crossing:${facts.crossing}`;
  yield { key: `meets${name}`, sprite, x: (x + other.box.x) / 2, y: below };
}
