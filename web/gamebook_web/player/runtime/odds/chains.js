// Exact answers about a graph of chances, cycles included.
//
// Nodes are numbers. A chance node has a row: the probability of each successor. Any other node is an exit.

import { last, lookUp } from "../../builtins.js";
import { bitLength, Fraction } from "./fraction.js";

/** @typedef {Map<number, Fraction>} Row */
/** @typedef {(amount: number) => void} Spend */

// The exit of play that goes round for ever.
const NEVER = -1;
const SOURCE = -2;
export const ZERO = new Fraction(0n, 1n);
export const ONE = new Fraction(1n, 1n);

/**
 * Tarjan's strongly connected components, each listed after all that it leads to.
 * @param {number} root
 * @param {(node: number) => Iterator<number>} following
 * @returns {number[][]}
 */
function components(root, following) {
  const order = new Map([[root, 0]]);
  const low = new Map([[root, 0]]);
  const stack = [root];
  const path = [{ node: root, successors: following(root), depth: 0 }];
  const found = [];
  while (path.length) {
    const { node, successors, depth } = last(path);
    const { done, value: successor } = successors.next();
    if (done) {
      path.pop();
      if (low.get(node) === order.get(node)) {
        const members = stack.splice(depth);
        found.push(members);
        for (const member of members) low.delete(member);
      } else {
        const parent = last(path).node;
        low.set(parent, Math.min(lookUp(low, parent), lookUp(low, node)));
      }
    } else if (!order.has(successor)) {
      low.set(successor, order.size);
      order.set(successor, order.size);
      path.push({ node: successor, successors: following(successor), depth: stack.length });
      stack.push(successor);
    } else if (low.has(successor)) {
      low.set(node, Math.min(lookUp(low, node), lookUp(order, successor)));
    }
  }
  return found;
}

/**
 * Add a chance to a row, and pay for the sum's length. Reducing a fraction takes time as the square of that.
 * @param {Row} row
 * @param {number} target
 * @param {Fraction} chance
 * @param {Spend} spend
 */
function add(row, target, chance, spend) {
  const total = row.get(target)?.plus(chance) ?? chance;
  row.set(target, total);
  spend(Math.floor(bitLength(total.denominator) ** 2 / 10_000_000));
}

/**
 * @param {Row} row
 * @param {number} node
 * @returns {Fraction}
 */
function pop(row, node) {
  const chance = lookUp(row, node);
  row.delete(node);
  return chance;
}

/**
 * @param {Row} row
 * @param {Fraction} factor
 * @returns {Row}
 */
function scaled(row, factor) {
  return new Map([...row].map(([target, p]) => [target, p.times(factor)]));
}

/**
 * Gaussian elimination, in place: afterwards no row refers to a node that comes before its own.
 * @param {Map<number, Row>} rows
 * @param {number[]} nodes
 * @param {Spend} spend
 */
function eliminate(rows, nodes, spend) {
  /** @type {Map<number, Set<number>>} */
  const entering = new Map(nodes.map((node) => [node, new Set()]));
  for (const [source, row] of rows) {
    for (const target of row.keys()) entering.get(target)?.add(source);
  }
  const done = new Set();
  for (const node of nodes) {
    let row = lookUp(rows, node);
    if (row.has(node)) {
      const stay = pop(row, node);
      row = row.size ? scaled(row, stay.complement().reciprocal()) : new Map([[NEVER, ONE]]);
      rows.set(node, row);
    }
    done.add(node);
    const sources = lookUp(entering, node);
    entering.delete(node);
    for (const source of sources) {
      if (done.has(source)) continue;
      spend(row.size);
      const through = pop(lookUp(rows, source), node);
      for (const [target, p] of row) {
        add(lookUp(rows, source), target, through.times(p), spend);
        entering.get(target)?.add(source);
      }
    }
  }
}

/**
 * Return the chance of leaving by each exit.
 * @param {number} start
 * @param {Map<number, Row>} rows
 * @param {Spend} spend
 * @returns {Row}
 */
export function absorb(start, rows, spend) {
  const mass = new Map([[start, ONE]]);
  for (const nodes of components(start, (node) => rows.get(node)?.keys() ?? [].values()).reverse()) {
    const first = rows.get(nodes[0]);
    if (!first) continue;
    let leaving;
    if (nodes.length === 1 && !first.has(nodes[0])) {
      leaving = scaled(first, pop(mass, nodes[0]));
    } else {
      const system = new Map(nodes.map((node) => [node, new Map(lookUp(rows, node))]));
      leaving = new Map(nodes.filter((node) => mass.has(node)).map((node) => [node, pop(mass, node)]));
      system.set(SOURCE, leaving);
      eliminate(system, [...nodes].reverse(), spend);
    }
    for (const [target, p] of leaving) add(mass, target, p, spend);
  }
  return mass;
}
