// Two small charts. The engine supplies every figure; this only scales them.
import { el, svg } from "../../lib/dom.js";

/** @import { Text } from "../../lib/messages.js" */

const [WIDTH, HEIGHT] = [300, 70];

/** @type {(title: Text, summary: Text, scale: Text[], marks: Node[]) => Node} */
const chart = (title, summary, scale, marks) =>
  el(
    "figure",
    { class: "chart" },
    el("figcaption", {}, el("b", {}, title), el("small", {}, summary)),
    el(
      "div",
      { class: "scale", "aria-hidden": "true" },
      ...scale.map((text) => el("small", {}, text)),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      ...marks,
    ),
  );

/**
 * Returns a line that is shaded down or up to zero.
 * @param {Text} title
 * @param {Text} summary
 * @param {number[]} values
 * @param {(value: number) => Text} label
 * @param {number[]} within values that the scale must also reach
 */
export function lineChart(title, summary, values, label, within = [0]) {
  const [low, high] = [Math.min(...values, ...within), Math.max(...values, ...within)];
  const step = WIDTH / (values.length - 1);
  /** @param {number} value */
  const y = (value) => (HEIGHT * (high - value)) / (high - low || 1);
  const points = values.map((value, n) => `${n * step},${y(value)}`).join(" ");
  return chart(
    title,
    summary,
    [label(high), label(low)],
    [
      svg("polygon", { points: `0,${y(0)} ${points} ${WIDTH},${y(0)}` }),
      svg("polyline", { points }),
    ],
  );
}

/** @type {(title: Text, summary: Text, values: number[], label: (value: number) => string) => Node} */
export function barChart(title, summary, values, label) {
  const largest = Math.max(...values, 1);
  const step = WIDTH / Math.max(values.length, 10);
  const bars = values.map((value, n) => {
    const height = Math.max(1, (HEIGHT * value) / largest);
    return svg("rect", { x: (n + 0.15) * step, y: HEIGHT - height, width: step * 0.7, height });
  });
  return chart(title, summary, [label(largest), label(0)], bars);
}
