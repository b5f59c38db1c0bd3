// The instruction set: all that the compiler can emit and a machine must run. instruction_set.py says what each
// form and field means. Whatever takes these apart does so with an exhaustive `switch`, so the type checker names
// each place that a new form must be added to.

import { assertNever } from "../../builtins.js";

/**
 * @typedef {"+" | "-" | "*" | "/" | "%" | "+=" | "-=" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "is" | "in" | "has"
 *   | ".." | "index"} Operator
 */
/**
 * @typedef {number | boolean | string | null | NamedWord | NamedPage | NamedThing | NamedKind | AllWords |
 *   AllThings | ConstantList} Constant
 */
/**
 * @typedef {number | boolean | string | null | NamedWord | NamedPage | NamedThing | NamedKind | AllWords |
 *   AllThings | ConstantList | GetLocal | GetStat | GetVar | GetInitial | GetField | Holds | BuiltIn | PureCall |
 *   Binary | Between | And | Or | Not | Conditional | MakeList | Comprehension | JoinText | Vary | NumberedPage}
 *   Expression
 */
/** @typedef {string | JoinText | StyledText} Prose */
/**
 * @typedef {Say | ShowPicture | ShowBreak | ShowTotal | Award | Facing | StartFold | EndFold | Let | SetLocal |
 *   SetVariable | SetInitial | SetField | Gain | Lose | FirstValue | FieldValue | New | RollDice | Pick | Tried |
 *   Menu | Ask | Goto | Unless | Switch | EnterAs | LeaveAs | Call | Return | Fire | Jump | EndTurn | End | Prepare
 *   | StartTurn | Settle | PassTurn | ForceJump} Instruction
 */

/** @typedef {{ op: "NamedWord", family: string, name: string }} NamedWord */
/** @typedef {{ op: "NamedPage", name: string }} NamedPage */
/** @typedef {{ op: "NamedThing", name: string }} NamedThing */
/** @typedef {{ op: "NamedKind", name: string }} NamedKind */
/** @typedef {{ op: "AllWords", family: string }} AllWords */
/** @typedef {{ op: "AllThings", kind: string }} AllThings */
/** @typedef {{ op: "ConstantList", elements: Constant[] }} ConstantList */
/** @typedef {{ op: "GetLocal", slot: number }} GetLocal */
/** @typedef {{ op: "GetStat", name: string }} GetStat */
/** @typedef {{ op: "GetVar", name: string }} GetVar */
/** @typedef {{ op: "GetInitial", name: string }} GetInitial */
/** @typedef {{ op: "GetField", owner: Expression, name: string }} GetField */
/** @typedef {{ op: "Holds", pattern: Expression }} Holds */
/** @typedef {{ op: "BuiltIn", name: string, arguments: Expression[] }} BuiltIn */
/** @typedef {{ op: "PureCall", routine: string, arguments: Expression[] }} PureCall */
/** @typedef {{ op: "Binary", operator: Operator, left: Expression, right: Expression }} Binary */
/** @typedef {{ op: "Between", value: Expression, low: Expression, high: Expression }} Between */
/** @typedef {{ op: "And", left: Expression, right: Expression }} And */
/** @typedef {{ op: "Or", left: Expression, right: Expression }} Or */
/** @typedef {{ op: "Not", value: Expression }} Not */
/** @typedef {{ op: "Conditional", test: Expression, then: Expression, otherwise: Expression }} Conditional */
/** @typedef {{ op: "MakeList", elements: Expression[] }} MakeList */
/**
 * @typedef {{ op: "Comprehension", slot: number, source: Expression, test: Expression, element: Expression,
 *   cost: number }} Comprehension
 */
/** @typedef {{ op: "JoinText", parts: Expression[] }} JoinText */
/** @typedef {{ op: "Vary", key: string, wordings: Expression[] }} Vary */
/** @typedef {{ op: "NumberedPage", number: Expression, among: string[] | null, otherwise: Expression }} NumberedPage */
/** @typedef {{ op: "IfProse", test: Expression, then: Prose, otherwise: Prose }} IfProse */
/** @typedef {{ op: "FirstProse", key: string, first: Prose, later: Prose }} FirstProse */
/** @typedef {{ op: "VaryProse", key: string, wordings: Prose[] }} VaryProse */
/** @typedef {{ op: "Run", style: number, text: string | JoinText | IfProse | FirstProse | VaryProse }} Run */
/** @typedef {{ op: "StyledText", runs: Run[] }} StyledText */
/** @typedef {{ op: "Say", layout: string, prose: Prose }} Say */
/** @typedef {{ op: "ShowPicture", path: string, alt: string }} ShowPicture */
/** @typedef {{ op: "ShowBreak" }} ShowBreak */
/** @typedef {{ op: "ShowTotal", total: Expression, slot: number }} ShowTotal */
/** @typedef {{ op: "Award", name: string }} Award */
/** @typedef {{ op: "Facing", foes: Expression, end: number }} Facing */
/** @typedef {{ op: "StartFold", test: Expression }} StartFold */
/** @typedef {{ op: "EndFold" }} EndFold */
/** @typedef {{ op: "Let", slot: number, value: Expression }} Let */
/** @typedef {{ op: "SetLocal", slot: number, value: Expression }} SetLocal */
/** @typedef {{ op: "SetVariable", name: string, value: Expression, secret: boolean }} SetVariable */
/** @typedef {{ op: "SetInitial", name: string, value: Expression, secret: boolean }} SetInitial */
/** @typedef {{ op: "SetField", owner: Expression, name: string, value: Expression, secret: boolean }} SetField */
/** @typedef {{ op: "Gain", what: Expression, amount: Expression, secret: boolean }} Gain */
/** @typedef {{ op: "Lose", what: Expression, amount: Expression, secret: boolean }} Lose */
/** @typedef {{ op: "FirstValue", name: string, value: Expression }} FirstValue */
/** @typedef {{ op: "FieldValue", name: string, value: Expression }} FieldValue */
/** @typedef {{ op: "New", slot: number, thing: Expression, amount: Expression, secret: boolean }} New */
/**
 * @typedef {{ op: "RollDice", slot: number, source: string, label: Expression, secret: boolean, number: Expression,
 *   sides: Expression, keep: number, keepLowest: boolean, explodes: boolean, explodesFrom: number | null,
 *   tens: boolean }} RollDice
 */
/** @typedef {{ op: "Pick", slot: number, source: string, size: Expression }} Pick */
/** @typedef {{ op: "Tried", slot: number, test: Expression, oneRoll: boolean }} Tried */
/** @typedef {{ op: "Reason", test: Expression, text: Expression }} Reason */
/**
 * @typedef {{ op: "Option", key: string, line: number, label: Prose, entry: number, shown: Expression,
 *   needs: Expression, elements: Expression, slot: number | null, cost: number, once: string | null,
 *   tries: boolean, proseChecksum: string, commandsChecksum: string, onceHere: boolean, reasons: Reason[] }} Option
 */
/** @typedef {{ op: "Menu", options: Option[], skip: number }} Menu */
/**
 * @typedef {{ op: "Ask", slot: number, source: string, kind: string, prompt: Expression, low: Expression,
 *   high: Expression, expecting: Expression }} Ask
 */
/** @typedef {{ op: "Goto", target: number, cost: number }} Goto */
/** @typedef {{ op: "Unless", condition: Expression, target: number }} Unless */
/** @typedef {{ op: "SpanRow", target: number, low: number | null, high: number | null }} SpanRow */
/** @typedef {{ op: "KeyRow", target: number, key: Constant }} KeyRow */
/**
 * @typedef {{ op: "Switch", subject: Expression, spans: SpanRow[], keys: KeyRow[], otherwise: number | null }}
 *   Switch
 */
/** @typedef {{ op: "EnterAs", player: Expression, end: number }} EnterAs */
/** @typedef {{ op: "LeaveAs" }} LeaveAs */
/**
 * @typedef {{ op: "Call", slot: number | null, routine: string, source: string, label: Expression, secret: boolean,
 *   arguments: Expression[] }} Call
 */
/** @typedef {{ op: "Return", value: Expression }} Return */
/** @typedef {{ op: "Fire", event: string, arguments: Expression[] }} Fire */
/** @typedef {{ op: "Jump", page: Expression }} Jump */
/** @typedef {{ op: "EndTurn", page: Expression }} EndTurn */
/** @typedef {{ op: "End", outcome: string, title: Expression }} End */
/** @typedef {{ op: "Prepare" }} Prepare */
/** @typedef {{ op: "StartTurn" }} StartTurn */
/** @typedef {{ op: "Settle" }} Settle */
/** @typedef {{ op: "PassTurn", page: Expression }} PassTurn */
/** @typedef {{ op: "ForceJump", page: Expression }} ForceJump */
/**
 * @typedef {{ op: "Routine", name: string, sort: string, file: string, title: string | null, arity: number,
 *   names: string[], cost: number, lines: number[], code: Instruction[] }} Routine
 */

const CONSTANTS = new Set(["NamedWord", "NamedPage", "NamedThing", "NamedKind", "AllWords", "AllThings", "ConstantList"]);

/** @param {Expression} expression @returns {expression is Constant} */
export function isConstant(expression) {
  return expression === null || typeof expression !== "object" || CONSTANTS.has(expression.op);
}

/**
 * Return the expressions that one is made of.
 * @param {Expression} e @returns {Expression[]}
 */
export function operands(e) {
  if (e === null || typeof e !== "object") return [];
  switch (e.op) {
    case "NamedWord":
    case "NamedPage":
    case "NamedThing":
    case "NamedKind":
    case "AllWords":
    case "AllThings":
    case "GetLocal":
    case "GetStat":
    case "GetVar":
    case "GetInitial":
      return [];
    case "GetField":
      return [e.owner];
    case "Holds":
      return [e.pattern];
    case "Not":
      return [e.value];
    case "ConstantList":
    case "MakeList":
      return e.elements;
    case "BuiltIn":
    case "PureCall":
      return e.arguments;
    case "JoinText":
      return e.parts;
    case "Vary":
      return e.wordings;
    case "NumberedPage":
      return [e.number, e.otherwise];
    case "Binary":
    case "And":
    case "Or":
      return [e.left, e.right];
    case "Between":
      return [e.value, e.low, e.high];
    case "Conditional":
      return [e.test, e.then, e.otherwise];
    case "Comprehension":
      return [e.source, e.test, e.element];
    default:
      return assertNever(e);
  }
}

/**
 * Return some expressions and all that they are made of, in reading order.
 * @param {Expression[]} expressions @returns {Expression[]}
 */
export function walk(expressions) {
  return expressions.flatMap((expression) => [expression, ...walk(operands(expression))]);
}

/**
 * Return the expressions in some prose, those of every branch included.
 * @param {Prose | IfProse | FirstProse | VaryProse} prose @returns {Expression[]}
 */
export function texts(prose) {
  if (typeof prose === "string") return [prose];
  switch (prose.op) {
    case "JoinText":
      return [prose];
    case "StyledText":
      return prose.runs.flatMap((run) => texts(run.text));
    case "IfProse":
      return [prose.test, ...texts(prose.then), ...texts(prose.otherwise)];
    case "FirstProse":
      return [...texts(prose.first), ...texts(prose.later)];
    case "VaryProse":
      return prose.wordings.flatMap(texts);
    default:
      return assertNever(prose);
  }
}

/**
 * Return the expressions whose values can change the course of the game.
 * @param {Instruction} i @returns {Expression[]}
 */
export function reads(i) {
  switch (i.op) {
    case "Say":
    case "ShowPicture":
    case "ShowBreak":
    case "ShowTotal":
    case "Award":
    case "Facing":
    case "StartFold":
    case "EndFold":
    case "Goto":
    case "LeaveAs":
    case "Prepare":
    case "StartTurn":
    case "Settle":
      return [];
    case "Let":
    case "SetLocal":
    case "SetVariable":
    case "SetInitial":
    case "FirstValue":
    case "Return":
      return [i.value];
    case "Tried":
      return [i.test];
    case "Unless":
      return [i.condition];
    case "Switch":
      return [i.subject];
    case "EnterAs":
      return [i.player];
    case "Pick":
      return [i.size];
    case "End":
      return [i.title];
    case "Jump":
    case "EndTurn":
    case "PassTurn":
    case "ForceJump":
      return [i.page];
    case "FieldValue":
      return [{ op: "GetLocal", slot: 0 }, i.value];
    case "SetField":
      return [i.owner, i.value];
    case "Gain":
    case "Lose":
      return [i.what, i.amount];
    case "New":
      return [i.thing, i.amount];
    case "RollDice":
      return [i.number, i.sides];
    case "Menu":
      return i.options.flatMap((option) => [option.elements, option.shown, option.needs]);
    case "Ask":
      return [i.prompt, i.low, i.high, i.expecting];
    case "Call":
    case "Fire":
      return i.arguments;
    default:
      return assertNever(i);
  }
}

/**
 * Return the expressions that are only shown, which a quiet machine does not work out.
 * @param {Instruction} i @returns {Expression[]}
 */
export function shows(i) {
  switch (i.op) {
    case "Say":
      return texts(i.prose);
    case "ShowTotal":
      return [i.total];
    case "Facing":
      return [i.foes];
    case "StartFold":
      return [i.test];
    case "RollDice":
    case "Call":
      return [i.label];
    case "Menu":
      return [
        ...i.options.flatMap((option) => texts(option.label)),
        ...i.options.flatMap((option) => option.reasons.map((reason) => reason.text)),
      ];
    default:
      return [];
  }
}

/**
 * Return the slots that are given a value.
 * @param {Instruction} i @returns {number[]}
 */
export function writes(i) {
  switch (i.op) {
    case "Let":
    case "SetLocal":
    case "New":
    case "RollDice":
    case "Pick":
    case "Tried":
    case "Ask":
    case "Call":
      return i.slot === null ? [] : [i.slot];
    case "Menu":
      return i.options.flatMap((option) => option.slot ?? []);
    default:
      return [];
  }
}

/**
 * Return the positions that the routine can go on from.
 * @param {Instruction} i @param {number} position @returns {number[]}
 */
export function targets(i, position) {
  switch (i.op) {
    case "Goto":
      return [i.target];
    case "Unless":
      return [position + 1, i.target];
    case "Switch":
      return [...i.spans, ...i.keys].map((row) => row.target).concat(i.otherwise ?? []);
    case "Menu":
      return [...i.options.map((option) => option.entry), i.skip];
    case "Return":
    case "FirstValue":
    case "FieldValue":
    case "End":
    case "Jump":
    case "EndTurn":
    case "StartTurn":
    case "PassTurn":
    case "ForceJump":
      return [];
    default:
      return [position + 1];
  }
}

/** @param {Expression} expression @returns {number} */
export function depth(expression) {
  return 1 + operands(expression).map(depth).reduce((a, b) => Math.max(a, b), 0);
}
