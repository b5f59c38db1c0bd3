// The limits on play and on saves. limits.py says what each measures, and a test keeps the two alike.

export const SAVE_BYTES = 8_000_000;
export const PLAYERS = 8;
export const CALL_DEPTH = 100;
export const STEPS = 3_000_000;
export const EVENTS = 20_000;
export const OUTPUT = 4_000_000;
export const CHOICES = 1_000;
export const LABELS = 500_000;
export const SHEETS = 500_000;
export const TRY_BRANCHES = 45_000;
export const MENU_BRANCHES = 75_000;
export const FRACTION_DIGITS = 4_000;
export const DICE = 1_000;
export const SIDES = 1_000_000;
export const EXPLOSIONS = 20;
export const NUMBER = 1_000_000_000_000_000;
export const TEXT = 100_000;
export const LIST = 10_000;
export const LIST_TEXT = 2_000_000;
export const LIST_DEPTH = 20;
export const COPIES = 50_000;
export const STATE = 2_000_000;
export const ANSWER_LENGTH = 200;
export const NAME_LENGTH = 40;
export const UNDO = 100;
export const HISTORY = 20_000_000;
