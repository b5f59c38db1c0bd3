// What Python has built in, and JavaScript lacks or does otherwise. Text is counted in code points.

const SURROGATE = /[\ud800-\udbff]/;
const PAIRS = /[\ud800-\udbff][\udc00-\udfff]/g;
// Unlike `\s`, Python's whitespace has U+001C to U+001F and U+0085, and lacks U+FEFF.
// eslint-disable-next-line no-control-regex
const SPACES = /[\p{White_Space}\x1c-\x1f]+/u;
// eslint-disable-next-line no-control-regex
const NOT_SPACE = /[^\p{White_Space}\x1c-\x1f]/u;
const DECIMAL = /^\p{Nd}+$/u;

/**
 * `map[key]`, for a key that must be there.
 * @template K, V
 * @param {ReadonlyMap<K, V>} map @param {K} key @returns {V}
 */
export function lookUp(map, key) {
  const found = map.get(key);
  if (found === undefined) throw new Error(`nothing is kept under ${String(key)}`);
  return found;
}

/**
 * `items[-1]`
 * @template T
 * @param {readonly T[]} items
 */
export function last(items) {
  return items[items.length - 1];
}

/**
 * `{**map, key: value}`
 * @template K, V
 * @param {ReadonlyMap<K, V> | undefined} map @param {K} key @param {V} value @returns {Map<K, V>}
 */
export function withEntry(map, key, value) {
  return new Map(map).set(key, value);
}

/** @param {Iterable<number>} numbers */
export function sum(numbers) {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/**
 * The compiler lets this be called only where every case has been dealt with.
 * @param {never} value @returns {never}
 */
export function assertNever(value) {
  throw new Error(`no case for ${JSON.stringify(value)}`);
}

/**
 * `len(text)`
 * @param {string} text
 */
export function length(text) {
  return SURROGATE.test(text) ? text.replace(PAIRS, " ").length : text.length;
}

/**
 * `text[start:end]`
 * @param {string} text @param {number} start @param {number} [end]
 */
export function slice(text, start, end) {
  return SURROGATE.test(text) ? [...text].slice(start, end).join("") : text.slice(start, end);
}

/**
 * `text.split()`
 * @param {string} text
 */
export function split(text) {
  return text.split(SPACES).filter(Boolean);
}

/**
 * `not text.strip()`
 * @param {string} text
 */
export function isBlank(text) {
  return !NOT_SPACE.test(text);
}

/**
 * `text.lstrip(characters)`, or whitespace without them.
 * @param {string} text @param {string} [characters]
 */
export function stripStart(text, characters) {
  let start = 0;
  while (start < text.length && (characters?.includes(text[start]) ?? isBlank(text[start]))) start += 1;
  return text.slice(start);
}

/**
 * `text.rstrip(characters)`
 * @param {string} text @param {string} characters
 */
export function stripEnd(text, characters) {
  let end = text.length;
  while (end && characters.includes(text[end - 1])) end -= 1;
  return text.slice(0, end);
}

/**
 * `text.casefold()`. A letter at a time, so that a final sigma is like any other.
 * @param {string} text
 */
export function casefold(text) {
  return text.replace(/[^ı]/gu, (letter) =>
    /\p{Script=Cherokee}/u.test(letter) ? letter.toUpperCase() : letter.toLowerCase().toUpperCase().toLowerCase(),
  );
}

/**
 * `text[:1].upper() + text[1:]`
 * @param {string} text
 */
export function capitalised(text) {
  return text.replace(/^./su, (first) => first.toUpperCase());
}

/**
 * `text.isdecimal()`
 * @param {string} text
 */
export function isDecimal(text) {
  return DECIMAL.test(text);
}

/**
 * `int(digits)`, in any script. Unicode keeps each script's digits together, from zero to nine.
 * @param {string} digits
 */
export function decimal(digits) {
  let number = 0;
  for (const digit of digits) {
    const point = digit.codePointAt(0) ?? 0;
    let zero = point;
    while (isDecimal(String.fromCodePoint(zero - 1))) zero -= 1;
    number = 10 * number + ((point - zero) % 10);
  }
  return number;
}

/**
 * `f"{number:,}"`
 * @param {number} number
 */
export function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/**
 * `f"{number:+}"`
 * @param {number} number
 */
export function signed(number) {
  return number < 0 ? String(number) : `+${number}`;
}

/**
 * `a % b`: it has the sign of the divisor, and is never negative zero.
 * @param {number} a @param {number} b
 */
export function modulo(a, b) {
  const remainder = a % b;
  if (remainder === 0) return 0;
  return remainder < 0 === b < 0 ? remainder : remainder + b;
}

/**
 * `a // b`. Adding zero turns a negative zero into a plain one.
 * @param {number} a @param {number} b
 */
export function floorDivide(a, b) {
  return (a - modulo(a, b)) / b + 0;
}
