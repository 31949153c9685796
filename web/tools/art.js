// Takes what the page needs from the art packages, and draws the app's icons.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { optimize } from "svgo";

/** @param {string} path */
export const packaged = (path) => readFileSync(new URL(`../node_modules/${path}`, import.meta.url));

/** @param {string} card */
const cardSvg = (card) =>
  packaged(`@heruka_urgyen/react-playing-cards/src/images/2color/${card}.svg`).toString();

const SUITS = [..."CDHS"];
/** The deck's pure primaries, toned to sit with our own red and black. */
const INKS = { red: "#c8102e", black: "#16171c", "#44F": "#1f4598", "#FC4": "#f2b01e" };
/** The deck's hairlines, made for print, fade away on a screen. Ours are darker and a little
 * heavier; a line more than a pixel wide takes several times as long to draw. */
const LINES = { colour: "#0c1230", weight: 1.2 };

/** Each suit's outline, in a box from -500 to 500. */
export const SUIT_PATHS = {
  C: "M30 170C40 330 80 430 165 500H-165C-80 430-40 330-30 170A218 218 0 1 1-135-95A222 222 0 1 1 135-95A218 218 0 1 1 30 170Z",
  D: "M0-520Q175-235 395 0Q175 235 0 520Q-175 235-395 0Q-175-235 0-520Z",
  H: "M0 500C-80 310-445 70-445-215C-445-385-340-475-228-475C-120-475-30-410 0-280C30-410 120-475 228-475C340-475 445-385 445-215C445 70 80 310 0 500Z",
  S: "M0-500C90-300 425-115 425 125C425 260 335 340 230 340C140 340 70 290 32 215C42 345 85 435 165 500H-165C-85 435-42 345-32 215C-70 290-140 340-230 340C-335 340-425 260-425 125C-425-115-90-300 0-500Z",
};

/** Returns the twelve figures on one sheet: a column for each suit, a row each for J, Q and K. */
export function courtSheet() {
  const figures = [..."JQK"].flatMap((rank, row) =>
    SUITS.map((suit, column) => {
      const svg = cardSvg(rank + suit).replaceAll("xlink:", "");
      const id = suit + rank;
      const pip = svg.match(new RegExp(`<symbol id="S${id}".*?</symbol>`))?.[0];
      const layers = [
        ...svg.matchAll(new RegExp(`<symbol id="${id}\\d"[^>]*>(.*?)</symbol>`, "g")),
      ];
      const half = layers
        .map(([, layer]) => layer)
        .join("")
        .replaceAll('stroke="#44F"', `stroke="${LINES.colour}"`)
        .replace(/(?<=stroke-width=")[\d.]+/g, (width) => String(Number(width) * LINES.weight));
      return `${pip}<svg x="${1300 * column}" y="${2000 * row}" width="1300" height="2000">
        <g id="${id}">${half.replace(/ height="([\d.]+)"/g, ' width="$1" height="$1"')}</g>
        <use href="#${id}" transform="rotate(180 650 1000)"/></svg>`;
    }),
  );
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5200 6000" width="5200"
    height="6000" preserveAspectRatio="none">${figures.join("")}</svg>`.replace(
    /(fill|stroke)="(red|black|#44F|#FC4)"/g,
    (_, paint, /** @type {keyof typeof INKS} */ ink) => `${paint}="${INKS[ink]}"`,
  );
  return optimize(sheet, { plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }] })
    .data;
}

/** @param {string[]} names */
export function lucideIcons(names) {
  const nodes = JSON.parse(packaged("lucide-static/icon-nodes.json").toString());
  const missing = names.find((name) => !nodes[name]);
  if (missing) throw new Error(`Lucide has no icon named "${missing}"`);
  return Object.fromEntries(names.map((name) => [name, nodes[name]]));
}

/**
 * Returns the app's icon, which is two cards on green cloth.
 * @param {"rounded" | "full"} shape "full" is opaque, with its art inside the maskable safe zone
 */
export function appIcon(shape) {
  const { H, S } = SUIT_PATHS;
  /** @type {(suit: string, ink: string, place: string) => string} */
  const card = (suit, ink, place) => `<g transform="${place}">
    <rect x="-106" y="-142" width="212" height="300" rx="26" fill="#06281a" opacity=".3"/>
    <rect x="-104" y="-148" width="208" height="296" rx="22" fill="#fffefb"/>
    <path d="${suit}" fill="${ink}" transform="scale(.17)"/></g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-256 -256 512 512">
    <radialGradient id="cloth" cy=".3" r=".85">
      <stop stop-color="#2a8659"/><stop offset="1" stop-color="#12482f"/></radialGradient>
    <rect x="-256" y="-256" width="512" height="512" rx="${shape === "full" ? 0 : 112}" fill="url(#cloth)"/>
    <g transform="scale(${shape === "full" ? 0.82 : 1.02})">
      ${card(H, INKS.red, "translate(-72 -4) rotate(-13)")}
      ${card(S, INKS.black, "translate(66 6) rotate(11)")}</g></svg>`;
}

/** A tile of faint grain, which makes a flat colour read as cloth. */
export const GRAIN = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96">
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".75" numOctaves="2" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  .3 0 0 0 -.09"/></filter>
  <rect width="96" height="96" filter="url(#grain)"/></svg>`;

await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));

/**
 * @param {string} svg
 * @param {number} width
 */
export const png = (svg, width) =>
  new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
