// Writes the interval table of a game: every way to remove each stretch of the first board.
//
// A cascade removes one unbroken stretch. Going from the outside in, each of its levels takes fixed marbles
// from the two ends of the stretch. What lies between a fixed marble and the next must have been removed
// by earlier cascades, and is called a *hole*. In `ABCCBA`, the cascade `AaBbBA` has the hole `CC`.
//
// The table must contain the plan of every real game, and may contain more. docs/marbles-bound.md argues
// that it does. It ignores when loose marbles arrive and how many there are of each colour.
import { BOARD_LIMIT, SHORTEST_RUN } from "../../rules.ts";
import { PAIR, runBefore, runFrom } from "../packed-board.ts";
import {
  DEEPEST,
  fewestLoose,
  fixedOf,
  looseOf,
  looseToFire,
  mostLoose,
  type PackedLevel,
  packLevel,
} from "../packed-level.ts";
import type { PackedSetup } from "../packed-setup.ts";
import { OutOfBudget, type WorkMeter } from "./bookkeeping.ts";
import { mostLevels } from "./counting-bound.ts";
import { CHOICE, DONE, IntervalTable } from "./interval-table.ts";
import { stretchCosts } from "./removal-cost.ts";

// A plan's deepest cascade is its *main* one, and every task has one of three roles towards it.
/** The task is some levels of the main cascade. */
const MAIN = 0;
/** The main cascade is somewhere inside the task. The whole game has this role. */
const AROUND = 1;
/** The task has no part of the main cascade. */
const APART = 2;
type Role = typeof MAIN | typeof AROUND | typeof APART;
const ROLES = 3;

/** For each role, the ways to share it between a hole and the rest of the task. Only one gets the main cascade. */
const SHARES: readonly (readonly { hole: Role; rest: Role }[])[] = [
  [{ hole: APART, rest: MAIN }],
  [
    { hole: APART, rest: AROUND },
    { hole: AROUND, rest: APART },
  ],
  [{ hole: APART, rest: APART }],
];

// Once a level has taken the marbles at an end of the stretch, that side is in one of three states. Choosing a
// hole, even an empty one, moves it one state down.
/** The next level inside begins here. */
const CLOSED = 0;
/** A hole may come first. */
const HOLE = 1;
/** A hole may come first, and then comes the second marble of the level's pair. */
const SECOND = 2;
const SIDE_STATES = 3;

// The kinds of task, for `keyOf`. The kinds 0 to 8 are nests, one for each pair of states of the two sides.
const CASCADE = 9;
const CLEAR = 10;
const ROW = 11;
const LOOSE_ONLY = 12;

/** What a choice does. It adds a level to a cascade, or starts a cascade, or with a depth of 0 does nothing. */
export interface Step {
  /** The number of the level, or how many levels the cascade will have. */
  readonly depth: number;
  /** The level's marbles. It is 0 if the step is no level. */
  readonly level: PackedLevel;
  /** Where the stretch of a cascade that starts here begins, or `null`. */
  readonly from: number | null;
  readonly isMain: boolean;
  /** The room that it makes for the main cascade's loose marbles. It is negative for those marbles themselves. */
  readonly room: number;
}

/** This many choices take 100 MB. Only a full board with very long runs has more, and its table is given up. */
const MOST_CHOICES = 8_000_000;
const NO_STEP = 0;
/** Stands for the entry of a task that cannot be done. */
const IMPOSSIBLE = -1;
const PLACES = BOARD_LIMIT + 1;
const DEPTHS = DEEPEST + 1;

/** Writes the entries by recursion from the whole game. Each method returns the entry of one kind of task. */
export class TableBuilder {
  readonly table = new IntervalTable();
  readonly steps: Step[] = [{ depth: 0, level: 0, from: null, isMain: false, room: 0 }];
  readonly #board: Uint8Array;
  readonly #costs: number[][];
  readonly #stepNumbers = new Map<number, number>();
  /** The entry of each task by its `keyOf`, or 0 if it has not been written. */
  readonly #entries = new Int32Array(keyOf(LOOSE_ONLY + 1, MAIN, 0, 0, 0));
  /** For each entry, the fewest loose marbles that its task needs. */
  readonly #fewest = [0];
  /** The choices of the entries that the recursion has begun, up to `#top`. */
  readonly #pending: number[] = [];
  #top = 0;

  /** The most levels that all the cascades of a game can have together. */
  readonly levels: number;

  constructor(
    readonly setup: PackedSetup,
    readonly meter: WorkMeter,
  ) {
    this.#board = setup.board;
    this.#costs = stretchCosts(setup.board);
    this.levels = mostLevels(setup, setup.board, setup.pool.length);
  }

  get isTooLarge(): boolean {
    return this.table.size > MOST_CHOICES;
  }

  /**
   * Writes the table, and returns whether it has any plan.
   * @throws `OutOfBudget` if the table is too large or the proof must stop. The next call goes on from there.
   */
  build(): boolean {
    this.#top = 0;
    return this.#row(AROUND, 0) !== IMPOSSIBLE;
  }

  /** Play with the board from `from` on. Its first marble either stays for good or starts a cascade's stretch. */
  #row(role: Role, from: number): number {
    const { setup } = this;
    if (from === setup.board.length) return this.#looseOnly(role, mostLevels(setup, [], setup.pool.length));
    return this.#entry(keyOf(ROW, role, 0, from, 0), () => {
      this.#offer(NO_STEP, DONE, this.#row(role, from + 1));
      for (const { hole, rest } of SHARES[role]) {
        for (let to = from + 1; to <= this.#board.length; to++) {
          this.#offer(NO_STEP, this.#cascade(hole, from, to), this.#row(rest, to));
        }
      }
    });
  }

  /** Fire cascades that take no fixed marbles, with at most `levels` levels in all. */
  #looseOnly(role: Role, levels: number): number {
    return this.#entry(keyOf(LOOSE_ONLY, role, 0, levels, 0), () => {
      if (role === APART) this.#offer(NO_STEP, DONE, DONE);
      const own = role === AROUND ? MAIN : APART;
      for (let depth = 1; depth < DEPTHS && depth <= levels; depth++) {
        const nest = this.#nest(own, depth, 0, 0, CLOSED, CLOSED);
        this.#offer(this.#step(own, depth, 0, 0), nest, this.#looseOnly(APART, levels - depth));
      }
    });
  }

  /** Remove a whole stretch, with cascades that lie side by side. */
  #clear(role: Role, from: number, to: number): number {
    if (from === to) return role === APART ? DONE : IMPOSSIBLE;
    return this.#entry(keyOf(CLEAR, role, 0, from, to), () => {
      for (const { hole, rest } of SHARES[role]) {
        for (let end = from + 1; end <= to; end++) {
          this.#offer(NO_STEP, this.#cascade(hole, from, end), this.#clear(rest, end, to));
        }
      }
    });
  }

  /** Remove a stretch with one cascade of any depth, and its holes. Only the main one can have over half the levels. */
  #cascade(role: Role, from: number, to: number): number {
    return this.#entry(keyOf(CASCADE, role, 0, from, to), () => {
      const offer = (own: Role, depth: number): void =>
        this.#offer(this.#step(own, depth, 0, from), this.#nest(own, depth, from, to, CLOSED, CLOSED), DONE);
      for (let depth = 1; depth < DEPTHS && depth <= this.levels; depth++) {
        if (role === AROUND) offer(MAIN, depth);
        if (2 * depth <= this.levels) offer(role, depth);
      }
    });
  }

  /** Remove a stretch with levels 1 to `depth` of a cascade. The level outside left its sides as `left` and `right`. */
  #nest(role: Role, depth: number, from: number, to: number, left: number, right: number): number {
    if (depth === 0 && left !== SECOND) return from === to && role !== AROUND ? DONE : IMPOSSIBLE;
    if (from === to && (left === SECOND || right === SECOND)) return IMPOSSIBLE;
    // All empty stretches are alike, so they share the entry of the one at 0.
    if (from === to && (from > 0 || left !== CLOSED || right !== CLOSED)) {
      return this.#nest(role, depth, 0, 0, CLOSED, CLOSED);
    }
    const key = keyOf(SIDE_STATES * left + right, role, depth, from, to);
    return this.#entries[key] || this.#writeNest(key, role, depth, from, to, left, right);
  }

  /** This is apart from `#nest`, so that looking up a written entry allocates no function. */
  #writeNest(key: number, role: Role, depth: number, from: number, to: number, left: number, right: number): number {
    return this.#entry(key, () => {
      // Stretches that the pool is plainly too short for are not explored. That saves most of the time of a short pool.
      const pool = this.setup.pool.length;
      if (SHORTEST_RUN * depth > to - from + pool) return;
      if (left !== SECOND && right !== SECOND && this.#costs[to][from] > pool) return;
      if (left !== CLOSED) this.#offerLeftHoles(role, depth, from, to, left, right);
      else if (right !== CLOSED) this.#offerRightHoles(role, depth, from, to, right);
      else this.#offerLevels(role, depth, from, to);
    });
  }

  /** Every hole on the left, the empty one too. A second marble after it has the colour of the one before it. */
  #offerLeftHoles(role: Role, depth: number, from: number, to: number, left: number, right: number): void {
    const taken = left === SECOND ? 1 : 0;
    for (const { hole, rest } of SHARES[role]) {
      for (let end = from; end + taken <= to; end++) {
        if (taken && this.#board[end] !== this.#board[from - 1]) continue;
        const first = this.#clear(hole, from, end);
        if (first === IMPOSSIBLE) continue;
        this.#offer(NO_STEP, first, this.#nest(rest, depth, end + taken, to, left - 1, right));
      }
    }
  }

  /** The mirror image of `#offerLeftHoles`, once the left side is closed. */
  #offerRightHoles(role: Role, depth: number, from: number, to: number, right: number): void {
    const taken = right === SECOND ? 1 : 0;
    for (const { hole, rest } of SHARES[role]) {
      for (let start = to; start - taken >= from; start--) {
        if (taken && this.#board[start - 1] !== this.#board[to]) continue;
        const first = this.#clear(hole, start, to);
        if (first === IMPOSSIBLE) continue;
        this.#offer(NO_STEP, first, this.#nest(rest, depth, from, start - taken, CLOSED, right - 1));
      }
    }
  }

  /** Every level that can be the outermost of a nest. The first level has no sides, and counts as a left one. */
  #offerLevels(role: Role, depth: number, from: number, to: number): void {
    const { setup } = this;
    for (let colour = 0; colour < setup.colours; colour++) {
      const supply = setup.drawn(colour, setup.pool.length);
      const mostLeft = mostOnSide(runFrom(this.#board, from, colour));
      const mostRight = depth === 1 ? 0 : mostOnSide(runBefore(this.#board, to, colour));
      for (let left = 0; left <= mostLeft; left++) {
        for (let right = 0; right <= mostRight && left + right <= to - from; right++) {
          const fewest = depth === 1 ? looseToFire(left) : fewestLoose(left, right);
          const most = Math.min(supply, depth === 1 ? fewest : mostLoose(left, right));
          if (fewest > most) continue;
          const inner = this.#nest(role, depth - 1, from + atEnd(left), to - atEnd(right), sideOf(left), sideOf(right));
          for (let loose = fewest; loose <= most; loose++) {
            this.#offer(this.#step(role, depth, packLevel(colour, left, right, loose), null), DONE, inner);
          }
        }
      }
    }
  }

  /** Returns a task's entry. The first time, it writes one from the choices that `offerChoices` offers. */
  #entry(key: number, offerChoices: () => void): number {
    if (this.#entries[key] !== 0) return this.#entries[key];
    const start = this.#top;
    offerChoices();
    const end = this.#top;
    this.#top = start;
    this.meter.add(1 + (end - start) / 30);
    if (this.isTooLarge) throw new OutOfBudget();

    // A choice that needs more loose marbles than the whole pool has is left out.
    const pending = this.#pending;
    let fewest = Number.POSITIVE_INFINITY;
    for (let at = start; at < end; at += CHOICE) {
      const needs =
        looseOf(this.steps[pending[at]].level) + this.#fewest[pending[at + 1]] + this.#fewest[pending[at + 2]];
      if (needs > this.setup.pool.length) continue;
      fewest = Math.min(fewest, needs);
      this.table.addChoice(pending[at], pending[at + 1], pending[at + 2]);
    }
    const isPossible = fewest < Number.POSITIVE_INFINITY;
    if (isPossible) this.#fewest.push(fewest);
    this.#entries[key] = isPossible ? this.table.endEntry() : IMPOSSIBLE;
    return this.#entries[key];
  }

  #offer(step: number, first: number, second: number): void {
    if (first === IMPOSSIBLE || second === IMPOSSIBLE) return;
    this.#pending[this.#top++] = step;
    this.#pending[this.#top++] = first;
    this.#pending[this.#top++] = second;
  }

  /** The number of a step in `steps`. */
  #step(role: Role, depth: number, level: PackedLevel, from: number | null): number {
    // No level is negative, so starts have keys of their own.
    const key = ((from === null ? level : -1 - from) * ROLES + role) * DEPTHS + depth;
    let step = this.#stepNumbers.get(key);
    if (step === undefined) {
      const room = role === MAIN ? -looseOf(level) : role === APART ? fixedOf(level) : 0;
      step = this.steps.push({ depth, level, from, isMain: role === MAIN, room }) - 1;
      this.#stepNumbers.set(key, step);
    }
    return step;
  }
}

function keyOf(kind: number, role: Role, depth: number, from: number, to: number): number {
  return (((kind * ROLES + role) * DEPTHS + depth) * PLACES + from) * PLACES + to;
}

/** The most fixed marbles on a side that starts with a run. A hole can bring two together, but three would vanish. */
function mostOnSide(run: number): number {
  return run === 0 ? 0 : Math.max(run, PAIR);
}

/** How many of a side's fixed marbles lie at the very end of the stretch. The second of a pair may follow a hole. */
function atEnd(fixed: number): number {
  return fixed === PAIR ? 1 : fixed;
}

/** The state of a side once the marbles at the end of the stretch are taken. */
function sideOf(fixed: number): number {
  if (fixed === 0) return CLOSED;
  return fixed === PAIR ? SECOND : HOLE;
}
