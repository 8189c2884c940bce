// Lowers the bound with the interval table. It splits the plans by the depth of their main cascade, tunes
// the prices for each depth, and then searches whichever depth has the highest bound.
import { DEEPEST } from "../packed-level.ts";
import type { PackedSetup } from "../packed-setup.ts";
import type { Gap, WorkMeter } from "./bookkeeping.ts";
import { countingBounds } from "./counting-bound.ts";
import { PlanSearch } from "./plan-search.ts";
import { PricedPlans } from "./pricing.ts";
import { type Cascade, findMoves } from "./schedule.ts";
import { TableBuilder } from "./table-builder.ts";

/** The share of its bound that a search tries to cut off. It takes the long step while searches are quick. */
const STEP = { short: 0.02, long: 0.06 };
/** A search is quick if it looks at no more unfinished plans than this. */
const QUICK_VISITS = 20_000;
/** How many plans of one score may fail to be played before the search looks only for higher ones. */
const TIES = 20;

/** One of the prover's two methods. It keeps all its work between calls. */
export class TableBound {
  /** What this method alone has proved, or `null` before its first search. */
  bound: number | null = null;
  /** The highest score of a plan that has passed every check. This method cannot bring the bound below it. */
  #reached = Number.NEGATIVE_INFINITY;
  /** How many other plans of that score have been tried. */
  #ties = 0;
  readonly #builder: TableBuilder;
  /** The plans of each depth, the deepest first. */
  readonly #byDepth: PricedPlans[] = [];
  /** The depths at which a search has been slow. */
  readonly #slow = new Set<PricedPlans>();
  #search: PlanSearch | null = null;

  constructor(setup: PackedSetup, meter: WorkMeter) {
    this.#builder = new TableBuilder(setup, meter);
  }

  /** Whether more work might bring the bound below `bound`. */
  canLower(bound: number): boolean {
    return this.#reached < bound && !this.#builder.isTooLarge;
  }

  /**
   * Tries one more set of prices, or makes one search.
   * @throws `OutOfBudget` if the proof must stop. Little work is lost by that.
   */
  narrow(gap: Gap): void {
    // Step 1. Write the table, and start each depth at its counting bound.
    const builder = this.#builder;
    const { setup } = builder;
    const byDepth = this.#byDepth;
    const deepest = builder.build() ? Math.min(DEEPEST, builder.levels) : 0;
    for (let depth = deepest - byDepth.length; depth > 0; depth--) {
      builder.meter.add(2 * setup.size * setup.colours);
      byDepth.push(new PricedPlans(builder, depth, countingBounds(setup, depth)[0]));
    }

    // Step 2. Tune any depth whose bound is above those of all the tuned ones. If there is none, search.
    const known = Math.max(gap.best.score, this.#reached);
    const tuned = byDepth.filter(({ isTuned }) => isTuned);
    const highest = Math.max(known, ...tuned.map(({ bound }) => bound));
    const index = byDepth.findIndex(({ bound }) => bound > highest);
    const plans = tuned.find(({ bound }) => bound === highest);
    if (index >= 0) {
      byDepth[index].learnFrom(byDepth[index - 1]);
      byDepth[index].tune(known);
    } else if (plans && highest > known) {
      this.bound = highest;
      this.#searchOnce(plans, known, gap);
    }

    // Step 3. A game with no cascade scores least of all, so every game that matters has one of the depths.
    const bound = Math.max(gap.best.score, this.#reached, ...byDepth.map((each) => each.bound));
    if (this.bound !== null) this.bound = bound;
    gap.bound = Math.min(gap.bound, bound);
  }

  /** Finishes the search that was stopped, or else searches some plans for a target a little below their bound. */
  #searchOnce(plans: PricedPlans, known: number, gap: Gap): void {
    const step = Math.abs(plans.bound) * (this.#slow.has(plans) ? STEP.short : STEP.long);
    const target = plans.bound - Math.floor(step);
    this.#search ??= new PlanSearch(this.#builder, plans, target);
    const search = this.#search;
    const bound = search.run(known, (score, order) => this.#tryPlan(score, order, gap));
    search.plans.bound = Math.min(search.plans.bound, bound);
    if (search.visits > QUICK_VISITS) this.#slow.add(search.plans);
    this.#search = null;
  }

  /** Looks for the moves of a plan, and returns the next target. If it has none, another of the same score may. */
  #tryPlan(score: number, order: readonly Cascade[], gap: Gap): number {
    this.#ties = score > this.#reached ? 0 : this.#ties + 1;
    this.#reached = score;
    const game = findMoves(this.#builder.setup, order, this.#ties);
    if (game && game.score > gap.best.score) gap.best = game;
    return gap.best.score >= score || this.#ties >= TIES ? score + 1 : score;
  }
}
