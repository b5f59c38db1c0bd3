// Exact chances. Python has these in its standard library.

/**
 * @param {bigint} number Not negative.
 * @returns {number}
 */
export function bitLength(number) {
  const digits = number.toString(16);
  return 4 * (digits.length - 1) + 32 - Math.clz32(parseInt(digits[0], 16));
}

/**
 * @param {bigint} a
 * @param {bigint} b
 * @returns {bigint}
 */
function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a;
}

/** A fraction that is not negative, in its lowest terms. */
export class Fraction {
  /**
   * The two must have no common factor: `Fraction.of` takes any.
   * @param {bigint} numerator
   * @param {bigint} denominator
   */
  constructor(numerator, denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /**
   * @param {bigint} numerator
   * @param {bigint} denominator
   */
  static of(numerator, denominator) {
    const common = gcd(numerator, denominator);
    return new Fraction(numerator / common, denominator / common);
  }

  /**
   * This and `times` reduce as they go, so that the numbers stay short (Knuth, volume 2, 4.5.1).
   * @param {Fraction} other
   */
  plus(other) {
    const shared = gcd(this.denominator, other.denominator);
    const rest = this.denominator / shared;
    const sum = this.numerator * (other.denominator / shared) + other.numerator * rest;
    const common = gcd(sum, shared);
    return new Fraction(sum / common, rest * (other.denominator / common));
  }

  /** @param {Fraction} other */
  times(other) {
    const first = Fraction.of(this.numerator, other.denominator);
    const second = Fraction.of(other.numerator, this.denominator);
    return new Fraction(first.numerator * second.numerator, first.denominator * second.denominator);
  }

  /** One, less this. */
  complement() {
    return new Fraction(this.denominator - this.numerator, this.denominator);
  }

  reciprocal() {
    return new Fraction(this.denominator, this.numerator);
  }

  toString() {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}
