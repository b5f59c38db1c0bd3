// The English grammar that a book's prose leans on, when it gives no plural or article of its own.

const SMALL = [
  ...["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"],
  ...["twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"],
];
const TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];

/** @param {number} number */
export function inWords(number) {
  if (number < 0 || number >= 100) return String(number);
  if (number < 20) return SMALL[number];
  return TENS[Math.floor(number / 10) - 2] + (number % 10 ? `-${SMALL[number % 10]}` : "");
}

/** @param {string} label */
export function plural(label) {
  const bare = label.replace(/^(the|an?) /i, "");
  const joint = bare.includes(" of ") ? bare.indexOf(" of ") : bare.length;
  const head = bare.slice(0, joint);
  const tail = bare.slice(joint);
  if (/(s|x|z|ch|sh)$/.test(head)) return `${head}es${tail}`;
  if (/[^aeiou]y$/.test(head)) return `${head.slice(0, -1)}ies${tail}`;
  return `${head}s${tail}`;
}

/** @param {string} label */
export function article(label) {
  if (!/^\p{Lowercase}/u.test(label) || /^(the|an?|some|your) /.test(label)) return "";
  return "aeiou".includes(label[0]) ? "an" : "a";
}
