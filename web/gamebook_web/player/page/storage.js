// The browser's storage, which may be full, or blocked so that even naming it throws.

/**
 * Return what the action gives, or null if the browser refuses it.
 * @template T
 * @param {(storage: Storage) => T} action
 */
function unlessRefused(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function read(key) {
  return unlessRefused((storage) => storage.getItem(key));
}

/**
 * Return whether it was stored. If not, what was there is still there.
 * @param {string} key @param {string} text
 */
export function write(key, text) {
  return unlessRefused((storage) => storage.setItem(key, text)) !== null;
}

/** @param {string} key */
export function remove(key) {
  unlessRefused((storage) => storage.removeItem(key));
}

/**
 * Return the rest of each key that begins so, in order.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const keys = unlessRefused((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort();
}
