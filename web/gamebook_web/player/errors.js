// What can go wrong, as the reader reports it.

/** Any failure whose message is meant for the person at the keyboard. */
export class GamebookError extends Error {
  toString() {
    return this.message;
  }
}

/** The caller asked for something that makes no sense, such as a page that the book lacks. */
export class UsageError extends GamebookError {}

/** An answer that the game cannot take. The game is unchanged. */
export class Refused extends GamebookError {}

/** A save that cannot be read or written. Nothing was overwritten. */
export class SaveError extends GamebookError {}

/** A mistake in the book that only play could find. The game is as it was before the answer. */
export class Fault extends GamebookError {
  file = "";
  line = 0;
  /** @type {[string, number][]} */
  callers = [];

  /**
   * Note a line that was running, innermost first.
   * @param {string} file @param {number} line
   */
  passedThrough(file, line) {
    if (!line) return;
    if (!this.line) {
      this.file = file;
      this.line = line;
    } else if (this.callers.length < 4) {
      const noted = [[this.file, this.line], ...this.callers];
      if (!noted.some((place) => place[0] === file && place[1] === line)) this.callers.push([file, line]);
    }
  }

  toString() {
    const place = this.line ? `${this.file}:${this.line}: ` : "";
    const callers = this.callers.map(([file, line]) => `\n    called from ${file}:${line}`).join("");
    return `${place}fault: ${this.message}${callers}`;
  }
}

/** The book went on too long without stopping for the player. */
export class Runaway extends Fault {}

/**
 * Is this what Python calls a RecursionError? Firefox has a class of its own for it.
 * @param {unknown} error
 */
export function isStackOverflow(error) {
  if (error instanceof RangeError) return error.message.includes("call stack");
  return error instanceof Error && error.name === "InternalError";
}
