// Moving the focus with the arrow keys.

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Returns the nearest element of `stops` in an arrow's direction. In another pile, that is its top
 * card unless the arrow runs along the fan.
 * @param {string} key
 * @param {HTMLElement} from
 * @param {HTMLElement[]} stops
 */
export function neighbour(key, from, stops) {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [dx, dy] = arrow;
  /** @param {Element} element */
  const cornerOf = (element) => element.getBoundingClientRect();
  const sibling = dx + dy > 0 ? from.nextElementSibling : from.previousElementSibling;
  if (from.dataset.card && sibling instanceof HTMLElement && stops.includes(sibling)) {
    const [a, b] = [cornerOf(from), cornerOf(sibling)];
    if ((b.x - a.x) * dx + (b.y - a.y) * dy > 0) return sibling;
  }

  /** @param {HTMLElement} stop */
  const pileBox = (stop) => cornerOf(stop.dataset.card ? (stop.parentElement ?? stop) : stop);
  const here = pileBox(from);
  const scored = stops
    .filter((stop) => stop.dataset.pile !== from.dataset.pile)
    .filter((stop) => !(stop.dataset.card && stop.nextElementSibling))
    .map((stop) => {
      const there = pileBox(stop);
      const across = (there.left + there.right - here.left - here.right) / 2;
      const down = there.top - here.top;
      return { stop, ahead: across * dx + down * dy, aside: Math.abs(across * dy + down * dx) };
    })
    .filter(({ ahead }) => ahead > 4);
  return scored.sort((a, b) => a.ahead + 3 * a.aside - (b.ahead + 3 * b.aside))[0]?.stop;
}

/** @param {string} key */
export const isArrow = (key) => key in ARROWS;
