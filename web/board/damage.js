// Which parts of the canvas have to be painted again.

/** @typedef {{left: number, top: number, width: number, height: number}} Area in device pixels */

/** @type {(a: Area, b: Area) => boolean} */
export const overlaps = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** @type {(a: Area, b: Area) => Area} */
function union(a, b) {
  const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
  const right = Math.max(a.left + a.width, b.left + b.width);
  const bottom = Math.max(a.top + a.height, b.top + b.height);
  return { left, top, width: right - left, height: bottom - top };
}

/** @param {Area} area */
const size = ({ width, height }) => width * height;

/**
 * Returns a few areas that cover all of these. Two are joined where that leaves less to paint.
 * @param {Area[]} changed
 */
export function cover(changed) {
  /** @type {Area[]} */
  const areas = [];
  for (let area of changed) {
    for (let n = areas.length - 1; n >= 0; n--) {
      const joined = union(area, areas[n]);
      if (size(joined) > size(area) + size(areas[n])) continue;
      area = joined;
      areas.splice(n, 1);
    }
    areas.push(area);
  }
  return areas;
}
