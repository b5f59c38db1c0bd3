// Python's `str.partition`, by which paths and keys are taken apart.

/**
 * Return what comes before the first separator, the separator if there is one, and what comes after.
 * @param {string} text
 * @param {string} separator
 * @returns {[string, string, string]}
 */
export function partition(text, separator) {
  const at = text.indexOf(separator);
  return at < 0 ? [text, "", ""] : [text.slice(0, at), separator, text.slice(at + separator.length)];
}
