// The site while it is being built, and its list of files for offline use.
import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join, posix } from "node:path";
import { gzipSync } from "node:zlib";

/** @import { SiteFile } from "../lib/files.js" */
/** @typedef {string | Uint8Array} Content */

/** A download that breaks off loses no more than this of a file. */
const PART_SIZE = 256 * 1024;
/** The cache serves each file as its own type, whatever the host called it. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/** @type {Map<string, Content>} */
const written = new Map();
/** The files that the service worker must cache. @type {SiteFile[]} */
export const offlineFiles = [];

/** @type {(content: Content, encoding: "hex" | "base64") => string} */
export const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/** @type {(name: string, content: Content) => string} */
const hashedUrl = (name, content) =>
  `assets/${name.replace(/(?=\.\w+$)/, `-${sha256(content, "hex").slice(0, 10)}`)}`;

/** @type {(url: string, content: Content) => SiteFile} */
const describe = (url, content) => ({
  url,
  type: TYPES[extname(url)] ?? "application/octet-stream",
  size: Buffer.byteLength(content),
  integrity: `sha256-${sha256(content, "base64")}`,
});

/**
 * Adds a file that the app does not need offline.
 * @type {(url: string, content: Content) => SiteFile}
 */
export function hosted(url, content) {
  written.set(url, content);
  return describe(url, content);
}

/** @type {(url: string, content: Content, details?: Partial<SiteFile>) => string} */
export function cached(url, content, details) {
  offlineFiles.push({ ...hosted(url, content), ...details });
  return url;
}

/**
 * Adds a file that the browser loads by its address, named by its content.
 * @type {(name: string, content: Content) => string}
 */
export const asset = (name, content) => cached(hashedUrl(name, content), content);

/** @type {(name: string, content: Content) => string} */
export const onlineAsset = (name, content) => hosted(hashedUrl(name, content), content).url;

/**
 * Adds a file that our own code reads, through a `FileStore`. It travels compressed, in parts
 * with an ending that no host takes for a reason to change them.
 * @type {(name: string, content: Content, compressed?: Uint8Array) => SiteFile}
 */
export function packed(name, content, compressed = gzipSync(content, { level: 9 })) {
  const parts = Array.from({ length: Math.ceil(compressed.length / PART_SIZE) }, (_, n) => {
    const part = compressed.subarray(n * PART_SIZE, (n + 1) * PART_SIZE);
    return hosted(hashedUrl(`${posix.basename(name)}-${n}.bin`, part), part);
  });
  const file = { ...describe(`assets/${name}`, content), parts };
  offlineFiles.push(file);
  return file;
}

/** @param {string} folder */
export function writeSite(folder) {
  for (const [url, content] of written) {
    const path = join(folder, url);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
