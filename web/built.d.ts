// What tools/site.js supplies while it bundles.

declare module "built:page" {
  export const version: string;
  export const data: import("./app/types.js").StaticData;
  /** Each Lucide icon's elements, as tag and attributes. */
  export const icons: Record<string, [string, Record<string, string>][]>;
  /** Each suit's outline, in a box from -500 to 500. */
  export const suits: Record<string, string>;
  export const courtsUrl: string;
  export const workerUrl: string;
  /** Each translation's catalogue, by language tag. */
  export const locales: Record<string, string>;
}

declare module "built:engine" {
  export const runtimeFolder: string;
  export const libraryFile: string;
  export const wheelFile: string;
  export const downloadSize: number;
  export const lockFile: string;
}

declare module "built:offline" {
  export const files: { url: string; integrity: string; size: number }[];
}
