// Which shortcut a key stands for, on any keyboard layout.

/**
 * Returns the key's own character on a Latin layout, and on any other the one that has its place in
 * QWERTY.
 * @param {{key?: string, code?: string, shiftKey?: boolean}} event
 */
export function shortcutKey({ key = "", code = "", shiftKey }) {
  const isForeign =
    /[^\p{ASCII}\p{Script=Latin}]/u.test(key) || /^(Process|Unidentified)$/.test(key);
  if (!isForeign) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? key;
}
