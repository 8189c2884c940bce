// What the methods of proof keep track of: the gap between score and bound, the work that they have done,
// and the positions that they have already searched in vain.
import type { ScoredMoves } from "../packed-board.ts";
import type { MayContinue } from "../pass-scheduler.ts";

/** The best game known, and a score that no game exceeds. A method of proof raises the one or lowers the other. */
export interface Gap {
  best: ScoredMoves;
  bound: number;
}

/** Thrown to leave a deep recursion at once when its budget is spent. `Prover.run` catches it. */
export class OutOfBudget extends Error {}

/** The budget is consulted once for this much work, because reading a clock is slow. */
const WORK_PER_CHECK = 2000;

/** Counts a proof's work, and stops the proof when its budget is spent. */
export class WorkMeter {
  mayContinue: MayContinue = () => true;
  #work = 0;

  /** @throws `OutOfBudget` if the proof must stop. */
  add(work: number): void {
    this.#work += work;
    if (this.#work < WORK_PER_CHECK) return;
    const done = this.#work;
    this.#work = 0;
    if (!this.mayContinue(done)) throw new OutOfBudget();
  }
}

/** This many positions take about 100 MB. A cache that is full is emptied, which costs only time. */
const MOST_POSITIONS = 1_000_000;

/**
 * Remembers, for each position, the lowest target that is proved to be out of its reach. A position that
 * cannot win 40 more points cannot win 45 either, so it need not be searched again for that target.
 */
export class FailureCache {
  readonly #targets = new Map<string, number>();

  rulesOut(key: string, target: number): boolean {
    return target >= (this.#targets.get(key) ?? Number.POSITIVE_INFINITY);
  }

  record(key: string, target: number): void {
    if (this.#targets.size === MOST_POSITIONS) this.#targets.clear();
    this.#targets.set(key, target);
  }
}
