// The service worker. Files are cached under their hash, so versions share what they have in
// common, and a new one adds to the cache without touching what the old one serves.
import { files } from "built:offline";
import { cacheNameOf } from "./cache.js";

/** @typedef {(typeof files)[number]} File */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = cacheNameOf(scope);
const byUrl = new Map(files.map((file) => [new URL(file.url, scope).href, file]));

/** @param {File} file */
const keyOf = (file) => new URL(`${file.url}?${encodeURIComponent(file.integrity)}`, scope).href;

/**
 * The file, if the host has exactly the bytes that this version expects.
 * @param {File} file
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} onBytes
 */
async function fetchChecked(file, cache, onBytes) {
  const response = await fetch(new URL(file.url, scope), { cache });
  if (!response.ok || !response.body) throw new Error(`${file.url} answered ${response.status}`);
  // The `integrity` option would hold the whole body back, and with it all word of progress.
  const counter = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const body = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== file.integrity) {
    throw new Error(`${file.url} is not from this version`);
  }
  const type = file.url.endsWith(".mjs") ? "text/javascript" : response.headers.get("Content-Type");
  return new Response(body, { headers: { "Content-Type": type ?? "" } });
}

/**
 * Takes what the page has just loaded from the HTTP cache, unless that is out of date.
 * @param {File} file
 * @param {(bytes: number) => void} onBytes
 */
async function download(file, onBytes = () => {}) {
  const response = await fetchChecked(file, "force-cache", onBytes).catch(() =>
    fetchChecked(file, "reload", onBytes),
  );
  await (await caches.open(cacheName)).put(keyOf(file), response.clone());
  return response;
}

async function fillCache() {
  const cache = await caches.open(cacheName);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  const missing = files.filter((file) => !cached.has(keyOf(file)));
  const total = missing.reduce((sum, file) => sum + file.size, 0);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  let received = 0;
  let toldAt = 0;
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    received += bytes;
    if (Date.now() - toldAt < 50) return;
    toldAt = Date.now();
    for (const page of pages) page.postMessage({ scope, progress: Math.min(1, received / total) });
  };
  // Whatever does arrive is kept, so that another try has less to fetch.
  const results = await Promise.allSettled(missing.map((file) => download(file, onBytes)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

async function dropOldFiles() {
  // A yet newer version may be filling the cache just now.
  if (worker.registration.installing) return;
  const cache = await caches.open(cacheName);
  const wanted = new Set(files.map(keyOf));
  const old = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/**
 * @param {File} file
 * @param {Request} request
 */
async function answer(file, request) {
  const cached = await caches.match(keyOf(file), { cacheName });
  return cached ?? download(file).catch(() => fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([dropOldFiles(), worker.clients.claim()])),
);

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  // Offline this fails, and the page asks again when the network is back.
  if (event.data === "mend") event.waitUntil(fillCache().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const file = event.request.method === "GET" && byUrl.get(url);
  if (file) event.respondWith(answer(file, event.request));
});
