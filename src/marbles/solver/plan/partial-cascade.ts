import { SHORTEST_RUN } from "../../rules.ts";
import { cascadePoints, colourOf, looseOf, type PackedLevel, sizeOf, triplesIn } from "../packed-level.ts";
import type { PackedSetup } from "../packed-setup.ts";
import { keyWithMarbles } from "../top-k.ts";
import type { CascadeBuilder } from "./cascade-builder.ts";
import type { PlanState } from "./plan-state.ts";
import type { Weights } from "./weights.ts";

/**
 * A cascade that has only the loose marbles that it needs in order to take some fixed ones. The other
 * loose marbles are *spare*, and `CascadeBuilder` adds them later.
 *
 * It is stored as a linked list: its last level, and the partial cascade inside that. `AaBBbA` is the
 * level of As around `BBb`, which is the level of Bs around an empty one. The search makes millions of
 * these, so it overwrites old ones in place of allocating new ones.
 */
export class PartialCascade {
  inner: PartialCascade = this;
  level: PackedLevel = 0;
  /** It takes the fixed marbles from `from` up to `to`. */
  from = 0;
  to = 0;
  /** How good it is thought to be, beside those that it competes with. */
  rank = 0;
  /** A hash that is equal for partial cascades that fire at the same time and leave the same spare marbles. */
  key = 0;

  // The fields below are set by `computeTotals`, which is called only for the partial cascades that are kept.
  /** The latest time at which it fires. */
  time = 0;
  /** How many levels, marbles and points it has. */
  depth = 0;
  size = 0;
  points = 0;
  /** The spare marbles: how many of each colour, how many in all, and how many triples they make. */
  readonly spare: number[];
  spareMarbles = 0;
  spareTriples = 0;
  /** The sum over its levels of roughly the share of its colour's spare marbles that each took. Less is better. */
  depletion = 0;

  constructor(colours: number) {
    this.spare = new Array(colours).fill(0);
  }

  /** Makes this an empty cascade that fires at `time`, with every loose marble still spare. */
  begin(setup: PackedSetup, state: PlanState, time: number): void {
    this.time = time;
    this.key = time;
    this.spareMarbles = 0;
    this.spareTriples = 0;
    for (let colour = 0; colour < this.spare.length; colour++) {
      const count = state.loose(setup, colour, time);
      this.spare[colour] = count;
      this.spareMarbles += count;
      this.spareTriples += triplesIn(count);
    }
  }

  /** Makes this `inner` with one more level around it. */
  extend(inner: PartialCascade, level: PackedLevel, from: number, to: number, rank: number): void {
    this.inner = inner;
    this.level = level;
    this.from = from;
    this.to = to;
    this.rank = rank;
    this.key = inner.keyWith(level);
  }

  /** Finishes what `extend` began, by adding the last level to the totals of `inner`. */
  computeTotals(): void {
    const { inner, level, spare } = this;
    this.time = inner.time;
    this.depth = inner.depth + 1;
    this.size = inner.size + sizeOf(level);
    this.points = inner.points + this.depth * sizeOf(level);
    for (let colour = 0; colour < spare.length; colour++) spare[colour] = inner.spare[colour];
    spare[colourOf(level)] -= looseOf(level);
    this.spareMarbles = inner.spareMarbles - looseOf(level);
    this.spareTriples = inner.#spareTriplesWith(level);
    this.depletion = inner.#depletionWith(level);
  }

  /** The key that it would have with one more level. */
  keyWith(level: PackedLevel): number {
    return keyWithMarbles(this.key, colourOf(level), looseOf(level));
  }

  /**
   * The rank that it would have with one more level: its points once the spare triples are added, less a
   * cost for depletion. A colour that is used up can pay for no more levels, so the cascade may get stuck.
   */
  rankWith(level: PackedLevel, weights: Weights): number {
    const whole = this.#spareTriplesWith(level);
    const triples = whole + weights.remainderShare * ((this.spareMarbles - looseOf(level)) / SHORTEST_RUN - whole);
    const points = this.points + (this.depth + 1) * sizeOf(level);
    // Each triple that is put inside raises the multiplier of every marble outside it by one, and scores itself.
    const filled = points + triples * (this.size + sizeOf(level)) + cascadePoints(triples, 0);
    return filled - weights.depletionCost * this.#depletionWith(level);
  }

  /** An estimate of its points once the spare triples are added, and half of the other spare marbles as fourth ones. */
  get pointsWhenFilled(): number {
    const depth = this.depth + this.spareTriples;
    const fours = Math.min(depth, this.spareMarbles - SHORTEST_RUN * this.spareTriples) / 2;
    return this.points + this.spareTriples * this.size + cascadePoints(this.spareTriples, 0) + fours * depth;
  }

  /** The colour other than `except` that has most spare marbles. It is `except` itself if the game has no other. */
  commonestSpare(except: number): number {
    let best = except;
    for (let colour = 0; colour < this.spare.length; colour++) {
      if (colour !== except && (best === except || this.spare[colour] > this.spare[best])) best = colour;
    }
    return best;
  }

  /** Loads it into a builder, in place of what that held. */
  copyTo(builder: CascadeBuilder, fixed: Uint8Array): void {
    builder.setSpan(fixed, this.from, this.to);
    builder.time = this.time;
    builder.depth = this.depth;
    for (let colour = 0; colour < this.spare.length; colour++) builder.spare[colour] = this.spare[colour];
    for (let part: PartialCascade = this; part.depth > 0; part = part.inner) {
      builder.levels[part.depth - 1] = part.level;
    }
  }

  #spareTriplesWith(level: PackedLevel): number {
    const count = this.spare[colourOf(level)];
    return this.spareTriples - triplesIn(count) + triplesIn(count - looseOf(level));
  }

  #depletionWith(level: PackedLevel): number {
    return this.depletion + looseOf(level) / (this.spare[colourOf(level)] + 1);
  }
}
