// Chooses among candidate moves by Monte Carlo simulation: each is played out many times against guessed racks, and
// the one that wins most often is best.
//
// The trials come in batches. After each, a candidate that trails the leader by more than luck can explain is dropped,
// so the work goes to the moves that are hard to tell apart. Of ten candidates, say, three may be left after 40
// trials, and one after 300, which ends the simulation early.
//
// Near the end of a game, `static` is a poor guide to the last turns, but an endgame search takes as long as several
// rollouts. So once few candidates are left, some batches go over the first deals again with the search. The mean
// change that it makes to a candidate's results is added to the mean of all its rollouts.
//
// This file runs no rollout itself. So it serves one thread or many, and its result does not depend on how the trials
// were shared out.
import type { Budget } from "../../../core/budget.ts";
import type { View } from "../../rules/view.ts";
import type { RatedMove } from "../rated-move.ts";
import { type Stage, stageOf } from "../stages.ts";
import { Candidate, PRIOR_CORRECTIONS, type SimulatedMove } from "./candidate.ts";
import type { Batch, Trial } from "./rollouts.ts";
import { WinModel } from "./win-model.ts";

export type { SimulatedMove };

const SMALLEST_BATCH = { rollouts: 8, corrections: 4 } as const;
/** Each batch adds this share to the trials so far. */
const BATCH_GROWTH = 0.2;
/** A move is dropped when it trails by this many standard errors: fewer, as the budget runs out. */
const DROP_THRESHOLD = { first: 2.6, last: 0.6 } as const;
/** A difference in value that is not worth more trials. */
const NEGLIGIBLE = 0.0002;
/** A move that wins early is still tried this often, so that the chance shown for it is good to about two points. */
const FEWEST_TRIALS = 100;
/** About what a turn scores. */
const TURN_SCORE = 35;
/** About how far, in points, a search of the endgame moves the difference between two rollouts. */
const CORRECTION_SIZE = 18;
/**
 * Endgames are searched on one deal in `dealsApart`, once so few candidates are left and they have had so many trials.
 * Until then the luck of the deals outweighs any correction, so more rollouts are the better use of the time.
 */
const SEARCHED = { candidates: 5, trials: 150, dealsApart: 4 } as const;

/** The candidates of one position. Call `nextBatch`, run it, and `record` the trials, until there is no next batch. */
export class Simulation {
  readonly #winModel: WinModel;
  readonly #stage: Stage;
  /** The candidates not yet dropped, the best first. All have had the same trials. */
  #remaining: Candidate[];
  /** The last to be dropped first. */
  readonly #dropped: Candidate[] = [];
  /** Where the trials of the last batch belong. */
  #batchKind: "rollouts" | "corrections" = "rollouts";
  readonly #dealt = { rollouts: 0, corrections: 0 };

  /**
   * @param moves The moves of best equity, in order.
   * @param included One of them that is never dropped. As its chance is wanted, the whole budget is then used.
   */
  constructor(
    view: View,
    moves: readonly RatedMove[],
    readonly seed: string,
    readonly budget: Budget,
    readonly included?: RatedMove,
  ) {
    this.#winModel = new WinModel(view);
    this.#stage = stageOf(view);
    this.#remaining = moves
      .filter((move) => move === included || move.equity >= moves[0].equity - this.#stage.equityGap)
      .map((move) => new Candidate(move));
  }

  /** Every candidate, the best first. */
  get standings(): SimulatedMove[] {
    return [...this.#remaining, ...this.#dropped].map((candidate) => candidate.standing(this.#remaining[0]));
  }

  /** The trials to run next, or `null` if the choice is made or the budget is used up. */
  nextBatch(): Batch | null {
    const dealt = this.#dealt;
    const isDecided = this.#remaining.length < 2 && dealt.rollouts >= FEWEST_TRIALS && !this.included;
    if (isDecided || this.budget.spend(0) >= 1) return null;
    const corrects =
      this.#stage.searchesEndgames &&
      this.#remaining.length <= SEARCHED.candidates &&
      dealt.rollouts >= SEARCHED.trials &&
      (dealt.corrections + 1) * SEARCHED.dealsApart <= dealt.rollouts;
    this.#batchKind = corrects ? "corrections" : "rollouts";
    const first = dealt[this.#batchKind];
    const count = Math.max(SMALLEST_BATCH[this.#batchKind], Math.round(first * BATCH_GROWTH));
    dealt[this.#batchKind] += count;
    const moves = this.#remaining.map(({ move: { move, points } }) => ({ move, points }));
    return { moves, seed: this.seed, first, count, corrects };
  }

  /** Takes in the trials of the last batch, and drops the moves that have fallen behind. */
  record(trials: readonly Trial[]): void {
    if (trials.length === 0) return;
    for (const { values, chances, work } of trials) {
      for (const [index, candidate] of this.#remaining.entries()) {
        candidate[this.#batchKind].values.add(values[index]);
        candidate[this.#batchKind].chances.add(chances[index]);
      }
      this.budget.spend(Math.max(1, work));
    }

    const slope = this.#winModel.slope(this.#remaining[0].chance ?? 0);
    const ratingOf = (candidate: Candidate): number => candidate.rating(this.#stage.priorTrials, slope);
    const [leader, ...others] = this.#remaining.sort((a, b) => ratingOf(b) - ratingOf(a));
    const threshold =
      DROP_THRESHOLD.first + (DROP_THRESHOLD.last - DROP_THRESHOLD.first) * Math.min(1, this.budget.spend(0));
    const mayCatchUp = (candidate: Candidate): boolean =>
      ratingOf(candidate) + threshold * this.#errorBetween(candidate, leader, slope) > ratingOf(leader) + NEGLIGIBLE;
    const contenders = others.filter((candidate) => candidate.move === this.included || mayCatchUp(candidate));
    this.#dropped.unshift(...others.filter((candidate) => !contenders.includes(candidate)));
    this.#remaining = [leader, ...contenders];
  }

  /** The standard error of the difference between two ratings. */
  #errorBetween(candidate: Candidate, leader: Candidate, slope: number): number {
    const { priorTrials, searchesEndgames } = this.#stage;
    const { deviation, count } = candidate.rollouts.values.minus(leader.rollouts.values);
    // A few trials can agree by luck, so they count as if one more had differed by a turn's score.
    const ofRollouts = Math.hypot(deviation, (slope * TURN_SCORE) / Math.sqrt(count)) / Math.sqrt(count + priorTrials);
    const ofCorrections = (slope * CORRECTION_SIZE) / Math.sqrt(candidate.corrections.values.count + PRIOR_CORRECTIONS);
    return Math.hypot(ofRollouts, searchesEndgames ? ofCorrections : 0);
  }
}
