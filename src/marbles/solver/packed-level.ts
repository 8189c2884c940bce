// One level of a planned cascade, packed into an integer, and the arithmetic of levels.
//
// The planner and the relaxation know two kinds of marble. The *fixed* ones are those of the first
// board, whose order is given. The *loose* ones come from the pool, so they can be wherever a cascade
// needs them. A level takes some fixed marbles from the left of the levels inside it and some from
// their right, and makes up the rest of its run with loose ones.
//
// Comments write loose marbles in lower case. In `AaBBbA`, the first level is two fixed Bs and a loose
// one. The second has one fixed A on the left, one on the right, and one loose.
import { SHORTEST_RUN } from "../rules.ts";
import { PAIR } from "./packed-board.ts";
import { CAPACITY } from "./packed-setup.ts";

/**
 * From the lowest bit: 5 bits of colour, 6 that count the fixed marbles on the left, 6 that count those
 * on the right, and then the count of loose ones. An integer, unlike an object, needs no allocation.
 */
export type PackedLevel = number;

const COLOUR_MASK = 31;
const COUNT_MASK = 63;
const LEFT_SHIFT = 5;
const RIGHT_SHIFT = 11;
const LOOSE_SHIFT = 17;

/** The most levels that one cascade can have. It then takes a full board. */
export const DEEPEST = triplesIn(CAPACITY);

/** Adding this to a level gives it one more loose marble. */
export const ONE_LOOSE = 1 << LOOSE_SHIFT;

export function packLevel(colour: number, left: number, right: number, loose: number): PackedLevel {
  return colour | (left << LEFT_SHIFT) | (right << RIGHT_SHIFT) | (loose << LOOSE_SHIFT);
}

/** A *triple* is a level of three loose marbles and no fixed ones. */
export function triple(colour: number): PackedLevel {
  return packLevel(colour, 0, 0, SHORTEST_RUN);
}

/** How many whole triples can be made from some marbles of one colour. `| 0` rounds down. */
export function triplesIn(marbles: number): number {
  return (marbles / SHORTEST_RUN) | 0;
}

export function colourOf(level: PackedLevel): number {
  return level & COLOUR_MASK;
}

export function leftOf(level: PackedLevel): number {
  return (level >> LEFT_SHIFT) & COUNT_MASK;
}

export function rightOf(level: PackedLevel): number {
  return (level >> RIGHT_SHIFT) & COUNT_MASK;
}

export function looseOf(level: PackedLevel): number {
  return level >> LOOSE_SHIFT;
}

export function fixedOf(level: PackedLevel): number {
  return leftOf(level) + rightOf(level);
}

export function sizeOf(level: PackedLevel): number {
  return fixedOf(level) + looseOf(level);
}

/** The loose marbles that the first level needs: enough to make a run, and at least the one that fires it. */
export function looseToFire(fixed: number): number {
  return Math.max(1, SHORTEST_RUN - fixed);
}

/** The fewest loose marbles that a later level needs. It must have three marbles in all, and one on each side. */
export function fewestLoose(left: number, right: number): number {
  return Math.max(SHORTEST_RUN - left - right, (left === 0 ? 1 : 0) + (right === 0 ? 1 : 0));
}

/** The most loose marbles that a later level can hold. A side filled past a pair would vanish too early. */
export function mostLoose(left: number, right: number): number {
  return Math.max(0, PAIR - left) + Math.max(0, PAIR - right);
}

/** Whether a later level can hold one more loose marble. */
export function hasRoom(level: PackedLevel): boolean {
  return looseOf(level) < mostLoose(leftOf(level), rightOf(level));
}

/**
 * The points of a cascade of `levels` runs of three, of which the last `fours` have a fourth marble.
 * Three levels with one four score 3 × 1 + 3 × 2 + 4 × 3 = 21. Estimates pass in fractions too.
 */
export function cascadePoints(levels: number, fours: number): number {
  return (SHORTEST_RUN * levels * (levels + 1) + fours * (2 * levels - fours + 1)) / 2;
}
