// Looks for good *openings*: the small cascades that come before a game's deepest one, the *main cascade*.
//
// On a crowded board they must make room again and again, and they should also remove the very marbles
// that stand in the main cascade's way. The beam search chooses them one at a time, and cannot tell which
// will matter. The annealer holds whole openings, so it judges each small cascade together with the others.
//
// The method is simulated annealing. It makes a random change to an opening, and keeps it if the opening
// is then better, or not much worse. How much worse is set by the *temperature*, which falls as the search
// goes on. Many openings are annealed side by side, and after each round the best replace the worst.
import type { Random } from "../../../core/random.ts";
import type { PackedSetup } from "../packed-setup.ts";
import type { MayContinue } from "../pass-scheduler.ts";
import { byRank, keyWithMarbles, type Ranked, rowKey, TopK } from "../top-k.ts";
import { NestTable } from "./nest-table.ts";
import { PlanState } from "./plan-state.ts";
import { changedAtRandom, type Sketch } from "./sketch.ts";
import type { Weights } from "./weights.ts";

/** An opening, and the place where its main cascade is to start. */
export interface Opening {
  readonly sketches: readonly Sketch[];
  /** The start of the game, and then the state after each sketch. */
  readonly states: readonly PlanState[];
  /** The last of those states. */
  readonly last: PlanState;
  /** A gap of the first board. */
  readonly centre: number;
  /** What it is thought to score, together with its main cascade. */
  readonly points: number;
  /** The most moves by which any of its cascades misses its deadline. Only with 0 can it be played. */
  readonly lateness: number;
}

const ROUNDS = 30;
/** The number of changes in a pass decides how many openings are annealed, and how many are handed on. */
const CHANGES_PER_OPENING = 6000;
const CHANGES_PER_RESULT = 1500;
/** After each round, this share of the openings is replaced by copies of the best. */
const REPLACED_SHARE = 0.2;
/** The best opening of earlier passes joins in this round. Any sooner, it would crowd the others out. */
const CHAMPION_ROUND = 20;
/** One change in this many moves the centre, by at most so many marbles. */
const CENTRE_SHIFT = { odds: 20, most: 6 };
/** This limits the memory of the estimates that are remembered. */
const MOST_ESTIMATES = 200_000;

// The numbers below are measured in marbles of the main cascade, as `#valueOf` is.
/** These two move from their first value to their last in the course of the rounds. */
const TEMPERATURE = { first: 1, last: 0.55 };
const LATENESS_COST = { first: 3, last: 5 };
/** The cost of each pool marble that comes too late for the main cascade. It keeps openings from shrinking away. */
const UNREACHED_COST = 0.5;
/** One change seldom gains more than this, so one whose lateness costs more is dropped without an estimate. */
const MOST_GAIN = 4;

/** Holds the openings of one pass. Make a new one for each pass, and call `run` once. */
export class Annealer {
  readonly #table: NestTable;
  readonly #estimates = new Map<number, number>();
  /** The best openings seen that can be played. */
  readonly #results: TopK<Ranked & { readonly opening: Opening }>;
  #openings: readonly Opening[] = [];
  #temperature = TEMPERATURE.first;
  #latenessCost = LATENESS_COST.first;
  /** The work that has not been reported to the budget yet. */
  #work = 0;

  /** @param changes How many changes to try in all. */
  constructor(
    readonly setup: PackedSetup,
    weights: Weights,
    readonly random: Random,
    readonly changes: number,
  ) {
    this.#table = new NestTable(setup, weights);
    this.#results = new TopK(Math.ceil(changes / CHANGES_PER_RESULT));
  }

  /**
   * Returns the best openings that it finds, best first, or none if it is stopped.
   * @param champion The best opening of the earlier passes.
   */
  run(champion: Opening | undefined, mayContinue: MayContinue): Opening[] {
    // Step 1. Begin with empty openings, whose centres are spread over the board.
    const { setup, random, changes } = this;
    const count = Math.ceil(changes / CHANGES_PER_OPENING);
    const start = PlanState.start(setup);
    this.#openings = Array.from({ length: count }, (_, index) => {
      const centre = Math.floor(((index + random.fraction()) / count) * setup.board.length);
      return { sketches: [], states: [start], last: start, centre, points: 0, lateness: 0 };
    });

    for (let round = 0; round < ROUNDS; round++) {
      const now = ({ first, last }: typeof TEMPERATURE): number => first + ((last - first) * round) / (ROUNDS - 1);
      this.#temperature = now(TEMPERATURE);
      this.#latenessCost = now(LATENESS_COST);
      if (champion && round === CHAMPION_ROUND) this.#openings = this.#openings.with(-1, champion);

      // Step 2. Anneal each opening for a while, and rank it by the highest value that it reaches.
      const ranked: { opening: Opening; rank: number }[] = [];
      for (let opening of this.#openings) {
        let rank = Number.NEGATIVE_INFINITY;
        for (let change = 0; change < changes / count / ROUNDS; change++) {
          opening = this.#tryChange(opening);
          rank = Math.max(rank, this.#valueOf(opening));
        }
        ranked.push({ opening, rank });
        if (!mayContinue(this.#work)) return [];
        this.#work = 0;
      }

      // Step 3. Replace the worst by copies of the best.
      const sorted = ranked.sort(byRank).map(({ opening }) => opening);
      const replaced = Math.floor(count * REPLACED_SHARE);
      this.#openings = [...sorted.slice(0, replaced), ...sorted.slice(0, count - replaced)];
    }
    return this.#results.best().map(({ opening }) => opening);
  }

  /** Returns the opening with a random change, or as it was if the change loses too much. */
  #tryChange(old: Opening): Opening {
    // Step 1. Draw the loss that will be accepted, in multiples of the temperature. Each further one is half as likely.
    const { setup, random } = this;
    let multiples = random.fraction();
    while (random.below(2) === 0) multiples++;
    const loss = this.#temperature * multiples;
    this.#work += 1.5;

    // Step 2. Change the centre or the sketches.
    let { sketches, centre } = old;
    if (random.below(CENTRE_SHIFT.odds) === 0) {
      centre += random.below(2 * CENTRE_SHIFT.most + 1) - CENTRE_SHIFT.most;
      if (centre < 0 || centre > setup.board.length) return old;
    } else {
      sketches = changedAtRandom(sketches, random.pick(this.#openings).sketches, setup, random);
    }

    // Step 3. Fire the sketches, from the first that differs. A late cascade is allowed at a cost, because
    // the way from one good opening to another often leads through some that overflow.
    const mostLateness = old.lateness + (loss + MOST_GAIN) / this.#latenessCost;
    const states = [old.states[0]];
    let lateness = 0;
    for (let i = 0; i < sketches.length; i++) {
      const isSame = sketches[i] === old.sketches[i] && states[i] === old.states[i];
      const after = isSame ? old.states[i + 1] : sketches[i].fire(setup, states[i]);
      if (!isSame) this.#work++;
      if (!after) return old;
      lateness = Math.max(lateness, after.time - setup.deadline(states[i].removed));
      if (lateness > mostLateness) return old;
      states.push(after);
    }

    // Step 4. Estimate the main cascade, note the opening if it is among the best, and decide.
    const last = states[sketches.length];
    const key = keyOf(last);
    const opening = {
      sketches,
      states,
      last,
      centre,
      points: last.score + this.#estimate(last, key, centre),
      lateness,
    };
    const rank = this.#valueOf(opening);
    if (lateness === 0 && this.#results.accepts(key, rank)) this.#results.add({ key, rank, opening });
    return rank >= this.#valueOf(old) - loss ? opening : old;
  }

  /** The points of the main cascade. Many changes lead to a state that was seen before, so they are remembered. */
  #estimate(state: PlanState, stateKey: number, centre: number): number {
    const gap = state.gapNow(centre);
    const key = stateKey ^ (state.time << 6) ^ gap;
    let points = this.#estimates.get(key);
    if (points === undefined) {
      points = this.#table.estimate(state, gap);
      if (this.#estimates.size === MOST_ESTIMATES) this.#estimates.clear();
      this.#estimates.set(key, points);
      this.#work += 3 + this.#table.cellsFilled / 5;
    }
    return points;
  }

  /**
   * What the annealer tries to raise. A cascade of n marbles scores about n² / 6, so the square root turns
   * points into marbles. One temperature then suits a game of 200 points as well as one of 700.
   */
  #valueOf({ points, lateness, last }: Opening): number {
    const unreached = this.setup.pool.length - this.setup.deadline(last.removed);
    return Math.sqrt(6 * points) - this.#latenessCost * lateness - UNREACHED_COST * unreached;
  }
}

/** A hash of a state's fixed and loose marbles. Thirty bits fit the small integers that a Map holds cheaply. */
function keyOf({ fixed, used }: PlanState): number {
  return used.reduce((key, count, colour) => keyWithMarbles(key, colour, count), rowKey(fixed, 0, 0)) >> 2;
}
