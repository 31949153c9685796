// What tools/site.js supplies while it bundles.

declare module "built:page" {
  export const version: string;
  export const data: import("./engine/protocol.js").StaticData;
  /** Each Lucide icon's elements, as tag and attributes. */
  export const icons: Record<string, [string, Record<string, string>][]>;
  /** Each suit's outline, in a box from -500 to 500. */
  export const suits: Record<string, string>;
  /** The text of styles/parts.css. */
  export const partStyles: string;
  export const courtsFile: import("./lib/files.js").SiteFile;
  /** The puzzles of each game that has any. */
  export const puzzleFiles: Record<string, import("./lib/files.js").SiteFile | undefined>;
  export const workerUrl: string;
  /** Where the prepared deals are, and each mode's numbers. */
  export const openings: { folder: string; deals: Record<string, number[]> };
  export const english: import("./lib/messages.js").Catalogue;
  /** Each language's own name and its catalogue, by its tag. */
  export const languages: Record<
    string,
    { name: string; file?: import("./lib/files.js").SiteFile }
  >;
  /** The first day of the week, from 0 for Sunday, in the regions where it is not Monday. */
  export const weekStarts: Record<string, number | undefined>;
}

declare module "built:script" {
  /** The page's script, in Base64. */
  export const gzipped: string;
}

declare module "built:engine" {
  export const files: Record<"script" | "wasm" | "library", import("./lib/files.js").SiteFile>;
  /** The pieces of the engine's archive, in order. */
  export const packages: import("./lib/files.js").SiteFile[];
  export const lockFile: string;
}

declare module "built:offline" {
  export const files: import("./lib/files.js").SiteFile[];
}
