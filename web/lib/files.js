// The site's files: downloaded, checked and cached in one way by the page and by both workers.
import pLimit from "p-limit";
import { asBuilt, integrityOf } from "./integrity.js";
import { pause } from "./retries.js";

/**
 * @typedef {object} SiteFile
 * @property {string} url the address within the app's folder
 * @property {string} type
 * @property {number} size
 * @property {string} integrity
 * @property {SiteFile[]} [parts] the pieces of a packed file, which are all that the host has
 * @property {string[]} [frame] the page's HTML between the inline scripts and style
 * @property {string} [openedAt] the address at which the HTTP cache may have the page
 *
 * @typedef {object} CacheReport what the service worker says after filling the cache
 * @property {string} scope
 * @property {boolean} isInstalling
 * @property {boolean} isComplete
 * @property {SiteFile[]} left what it had no time for
 *
 * @typedef {(packed: ReadableStream) => ReadableStream} Unpack
 */

const DOWNLOADS_AT_ONCE = 3;
/**
 * The tries at a download. The first takes what the page has just loaded from the HTTP cache,
 * however old. Each comes `after` a pause, and `patience` is how long its connection may stall.
 * @type {{cache: RequestCache, after: number, patience: number}[]}
 */
const TRIES = [
  { cache: "force-cache", after: 0, patience: 10_000 },
  { cache: "reload", after: 0, patience: 20_000 },
  { cache: "reload", after: 400, patience: 40_000 },
  { cache: "reload", after: 1200, patience: 80_000 },
];

/** The host answers, but not with the file that this version needs. */
export class HostError extends Error {}
/** The host does not answer, or its answer breaks off. */
export class ConnectionError extends Error {}

/**
 * Opens the app's cache. Copies of the app at other paths of this origin have their own.
 * @param {string} scope the address of the app's folder
 */
export const openCache = (scope) => caches.open(`solitaire:${new URL(scope).pathname}`);

/** @type {Unpack} */
export const gunzip = (packed) => packed.pipeThrough(new DecompressionStream("gzip"));

/**
 * The site's files. They are cached under their hash, so versions share what they have in common.
 */
export class FileStore {
  #scope;
  #options;
  #inTurn = pLimit(DOWNLOADS_AT_ONCE);

  /**
   * @param {string} scope the address of the app's folder
   * @param {{signal?: AbortSignal, onProgress?: (file: SiteFile, bytes: number) => void}} options
   */
  constructor(scope, options = {}) {
    this.#scope = scope;
    this.#options = options;
  }

  /** @param {SiteFile} file */
  keyOf(file) {
    return new URL(`${file.url}?${encodeURIComponent(file.integrity)}`, this.#scope).href;
  }

  /**
   * Returns the file's content: from the cache if it is whole there, else from its parts or the
   * host.
   * @param {SiteFile} file
   * @returns {Promise<ArrayBuffer>}
   */
  async read(file, unpack = gunzip) {
    const cached = await this.#find(file);
    if (cached) return cached;
    const parts = file.parts && (await Promise.all(file.parts.map((part) => this.read(part))));
    const content = parts
      ? await new Response(unpack(new Blob(parts).stream())).arrayBuffer()
      : await this.#download(file);
    // The game plays without a cache. `add` is what finds out that it is not ready offline.
    await this.#keep(file, content).catch(() => {});
    return content;
  }

  /**
   * Returns the files that have to be downloaded before these can be read offline.
   * @param {SiteFile[]} files
   * @returns {Promise<SiteFile[]>}
   */
  async lacking(files) {
    const lists = files.map(async (file) => {
      const needed = file.parts ? await this.lacking(file.parts) : [file];
      return needed.length && !(await this.#find(file)) ? needed : [];
    });
    return (await Promise.all(lists)).flat();
  }

  /**
   * Downloads files into the cache, up to the first that fails. What has arrived by then stays.
   * @param {SiteFile[]} files
   */
  async add(files) {
    for (const file of files) {
      if (!(await this.#find(file))) await this.#keep(file, await this.#download(file));
    }
  }

  /**
   * Returns the cached content, or nothing if it is missing or damaged, or if there is no cache, as
   * over plain http.
   * @param {SiteFile} file
   */
  async #find(file) {
    try {
      const response = await (await openCache(this.#scope)).match(this.keyOf(file));
      const content = await response?.arrayBuffer();
      return content && (await integrityOf(content)) === file.integrity ? content : undefined;
    } catch {
      return undefined;
    }
  }

  /** @type {(file: SiteFile, content: ArrayBuffer) => Promise<void>} */
  async #keep(file, content) {
    const response = new Response(content, { headers: { "Content-Type": file.type } });
    await (await openCache(this.#scope)).put(this.keyOf(file), response);
  }

  /** @param {SiteFile} file */
  #download(file) {
    this.#options.onProgress?.(file, 0);
    return this.#inTurn(async () => {
      let failure;
      for (const { cache, after, patience } of TRIES) {
        if (after) await pause(after);
        this.#options.signal?.throwIfAborted();
        const url = new URL((!after && file.openedAt) || file.url, this.#scope);
        try {
          const content = await asBuilt(file, await this.#fetch(file, url, cache, patience));
          if (content) return content;
          failure = new HostError(`${file.url} is not from this version`);
        } catch (error) {
          failure = error instanceof HostError ? error : new ConnectionError(`${error}`);
        }
      }
      throw failure;
    });
  }

  /** @type {(file: SiteFile, url: URL, cache: RequestCache, patience: number) => Promise<ArrayBuffer>} */
  async #fetch(file, url, cache, patience) {
    const { signal, onProgress } = this.#options;
    const request = new AbortController();
    const abort = () => request.abort();
    signal?.addEventListener("abort", abort);
    let stall = setTimeout(abort, patience);
    try {
      const { ok, status, body } = await fetch(url, { cache, signal: request.signal });
      if (!ok || !body) throw new HostError(`${file.url} answered ${status}`);
      let received = 0;
      const counter = new TransformStream({
        transform(chunk, output) {
          clearTimeout(stall);
          stall = setTimeout(abort, patience);
          received += chunk.length;
          onProgress?.(file, received);
          output.enqueue(chunk);
        },
      });
      return await new Response(body.pipeThrough(counter)).arrayBuffer();
    } finally {
      clearTimeout(stall);
    }
  }
}
