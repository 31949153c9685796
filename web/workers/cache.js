/**
 * Copies of the app at other paths of this origin keep to their own caches.
 * @param {string} scope the address of the app's folder
 */
export const cacheNameOf = (scope) => `solitaire:${new URL(scope).pathname}`;
