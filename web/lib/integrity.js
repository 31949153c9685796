// Telling a file of this version from any other, whatever a host or git has done to it.

/** @import { SiteFile } from "./files.js" */

/** The page's own inline scripts and style, between the marks that the build gives them. */
export const INLINE_PARTS = /\/\*@own\*\/.*?\/\*own@\*\//gs;
const TEXT_TYPES = /^text\/|\+(json|xml)$/;

/** @param {BufferSource} content */
export async function integrityOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * Returns the bytes that the build wrote, or nothing if this is another file or only part of one.
 * @type {(file: SiteFile, downloaded: ArrayBuffer) => Promise<ArrayBuffer | undefined>}
 */
export async function asBuilt(file, downloaded) {
  const content = TEXT_TYPES.test(file.type) ? restoreText(file, downloaded) : downloaded;
  if (content.byteLength !== file.size) return undefined;
  // Plain http has no hashing. It has no cache either, and a packed file has its own checksum.
  return !isSecureContext || (await integrityOf(content)) === file.integrity ? content : undefined;
}

/**
 * Returns the text without converted line ends, and without whatever a host has added to the page.
 * @type {(file: SiteFile, downloaded: ArrayBuffer) => ArrayBuffer}
 */
function restoreText({ frame }, downloaded) {
  const text = new TextDecoder().decode(downloaded).replaceAll("\r\n", "\n");
  const restored = frame ? String.raw({ raw: frame }, ...(text.match(INLINE_PARTS) ?? [])) : text;
  return new TextEncoder().encode(restored).buffer;
}
