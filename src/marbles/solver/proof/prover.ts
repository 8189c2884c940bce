// Proves how high a game's score can be. docs/marbles-bound.md explains the methods with worked examples.
//
// Counting (counting-bound.ts) gives the first bound at once. Two methods then take turns to lower it. The
// interval table (table-bound.ts) is strong where the first board's order limits the score. The search over
// moves (move-search.ts) is strong where the first deadlines do, and it settles what the table leaves open.
import type { ScoredMoves } from "../packed-board.ts";
import type { PackedSetup } from "../packed-setup.ts";
import type { MayContinue } from "../pass-scheduler.ts";
import { type Gap, OutOfBudget, WorkMeter } from "./bookkeeping.ts";
import { countingBounds } from "./counting-bound.ts";
import { MoveSearch } from "./move-search.ts";
import { TableBound } from "./table-bound.ts";

/** A longer pool makes several deep cascades. The table cannot see their deadlines, and the moves are too many. */
export const LONGEST_POOL_TO_PROVE = 60;
/** The method that is ahead gets this many times as much work as the other. */
const LEADER_SHARE = 6;
/** The search over moves does this much work first. It proves a very small game before the table is written. */
const HEAD_START = 20_000;
/** A turn lasts this much work, and this share of all the method's work so far, because starting again has a cost. */
const TURN = { work: 10_000, share: 0.5 };

/** Holds the upper bound on one game's score, and lowers it until it meets the best score known. */
export class Prover {
  /** It is proved that no game scores more than this. */
  bound: number;
  readonly #meter = new WorkMeter();
  readonly #moves: MoveSearch;
  readonly #table: TableBound | null;
  /** The work that each method has done. */
  readonly #spent = { moves: 0, table: 0 };

  constructor(setup: PackedSetup) {
    const bounds = countingBounds(setup);
    this.bound = bounds[0];
    this.#moves = new MoveSearch(setup, bounds, this.#meter);
    this.#table = setup.pool.length <= LONGEST_POOL_TO_PROVE ? new TableBound(setup, this.#meter) : null;
  }

  /**
   * Works until a game is proved best or `mayContinue` says no. Returns `known`, or a better game if it
   * found one. A later call goes on from where this one stopped.
   */
  run(known: ScoredMoves, mayContinue: MayContinue): ScoredMoves {
    const gap: Gap = { best: known, bound: this.bound };
    let isStopped = false;
    while (!isStopped && gap.best.score < gap.bound) {
      const table = this.#isTablesTurn(gap) ? this.#table : null;
      const method = table ? "table" : "moves";
      const until = TURN.work + (1 + TURN.share) * this.#spent[method];
      this.#meter.mayContinue = (work) => {
        this.#spent[method] += work;
        isStopped = !mayContinue(work);
        return !isStopped && this.#spent[method] < until;
      };
      try {
        (table ?? this.#moves).narrow(gap);
      } catch (error) {
        if (!(error instanceof OutOfBudget)) throw error;
      }
    }
    this.bound = gap.bound;
    return gap.best;
  }

  /** The table leads until it has a bound of its own, and from then on while that is the lowest. */
  #isTablesTurn(gap: Gap): boolean {
    const table = this.#table;
    if (!table?.canLower(gap.bound)) return false;
    const leads = table.bound === null || table.bound <= gap.bound;
    return this.#spent.table <= (this.#spent.moves - HEAD_START) * (leads ? LEADER_SHARE : 1 / LEADER_SHARE);
  }
}
