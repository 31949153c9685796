// The browser's Back closes what is on top. Each open layer has an entry in the history, whose
// state is its depth.
import { isInstalled } from "../lib/install.js";

/**
 * @typedef {() => (() => unknown)[]} Layers lists a closer for each open layer, the lowest first
 * @typedef {(layers: Layers) => () => void} Follower its result is to be called whenever a layer
 *   may have opened or closed
 */

/** @type {Follower} */
export const closeOnBack = (layers) => (isInstalled() ? followInApp : followInTab)(layers);

/**
 * Adds entries to the history up to the wanted depth, and returns the new depth.
 * @type {(depth: number, wanted: number) => number}
 */
function addEntries(depth, wanted) {
  for (const { href } = location; depth < wanted; ) {
    // Coming back to a link would open it again.
    history.replaceState(depth, "", location.pathname + location.search);
    history.pushState(++depth, "", href);
  }
  return depth;
}

/**
 * Closes the layers above a depth, and returns whether there were any.
 * @type {(layers: Layers, depth: number) => boolean}
 */
function closeAbove(layers, depth) {
  const above = layers().slice(depth);
  for (const close of above.toReversed()) close();
  return above.length > 0;
}

/**
 * Makes Back close layers in a browser tab. An entry outlives a layer that is closed in another
 * way, since going back from a script would cut across a reload or a link. The next layer uses it
 * again, or else Back passes over it.
 * @type {Follower}
 */
function followInTab(layers) {
  let depth = Number(history.state);
  addEventListener("popstate", () => {
    // A link's entry has no state.
    const isBack = history.state !== null && history.state < depth;
    depth = Number(history.state);
    if (isBack && !closeAbove(layers, depth)) history.back();
  });
  return () => {
    depth = addEntries(depth, layers().length);
  };
}

/**
 * Makes Back close layers in an installed app. That has no page before its own, and a script cannot
 * leave it, so Back cannot pass over a spare entry. Each is taken away at once: a link's, and that
 * of a layer that was closed in another way, as when Android's Back closes a dialog by itself.
 * @type {Follower}
 */
function followInApp(layers) {
  // A restored app may have kept its state, and lost the entries before it.
  let depth = Math.min(Number(history.state), history.length - 1);
  let isGoingBack = false;
  history.replaceState(depth, "");

  function follow() {
    if (isGoingBack) return;
    depth = addEntries(depth, layers().length);
    isGoingBack = depth > layers().length;
    if (isGoingBack) history.go(layers().length - depth);
  }

  addEventListener("popstate", () => {
    const [isLink, wasOurs] = [history.state === null, isGoingBack];
    isGoingBack = false;
    depth = isLink ? depth + 1 : history.state;
    if (isLink) history.replaceState(depth, "");
    else if (wasOurs || !closeAbove(layers, depth)) follow();
  });
  // Only now has a link been read from the address.
  addEventListener("hashchange", follow);
  return follow;
}
