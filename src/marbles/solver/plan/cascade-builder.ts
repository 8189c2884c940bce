// Fills a partial cascade with spare loose marbles, so that it scores as much as it can.
//
// A level's multiplier is its position, so short levels belong inside and long ones outside. Levels of
// 3, 3 and 4 marbles score 21, and levels of 4, 3 and 3 only 19. New triples therefore go just after the
// first level, where they raise the multiplier of all the others, and fourth marbles go as far out as they can.
//
// One rule limits every change: neighbouring levels must differ in colour, or they would be one run.
import type { Random } from "../../../core/random.ts";
import { SHORTEST_RUN } from "../../rules.ts";
import {
  colourOf,
  DEEPEST,
  fixedOf,
  hasRoom,
  ONE_LOOSE,
  type PackedLevel,
  sizeOf,
  triple,
  triplesIn,
} from "../packed-level.ts";

/** Stands for no colour, or no level. */
const NONE = -1;

/** A cascade that is changed in place. One builder is reused for every cascade of a pass, to save allocations. */
export class CascadeBuilder {
  /** The first `depth` of these are its levels, in the order in which they vanish. */
  readonly levels = new Int32Array(DEEPEST);
  depth = 0;
  /** It takes the fixed marbles from `from` up to `to`. */
  from = 0;
  to = 0;
  /** The latest time at which it fires. */
  time = 0;
  /** The loose marbles of each colour that are on the board by then and are not in the cascade. */
  readonly spare: Int32Array;
  /** The colours of the fixed marbles just outside it. */
  #leftColour = NONE;
  #rightColour = NONE;
  /** While `addTriples` runs, how many triples of each colour are waiting for a place. */
  readonly #waiting: Int32Array;

  constructor(colours: number) {
    this.spare = new Int32Array(colours);
    this.#waiting = new Int32Array(colours);
  }

  /** How many marbles it removes. */
  get size(): number {
    let size = 0;
    for (let i = 0; i < this.depth; i++) size += sizeOf(this.levels[i]);
    return size;
  }

  /** This is `false` if a fixed marble beside the cascade has the last level's colour, and so would vanish with it. */
  get stopsAsPlanned(): boolean {
    return this.#fits(colourOf(this.levels[this.depth - 1]), NONE, NONE);
  }

  /** Sets which of the fixed marbles the cascade takes. */
  setSpan(fixed: Uint8Array, from: number, to: number): void {
    this.from = from;
    this.to = to;
    this.#leftColour = from < to && from > 0 ? fixed[from - 1] : NONE;
    this.#rightColour = from < to && to < fixed.length ? fixed[to] : NONE;
  }

  /** Turns the spare marbles into levels of three, apart from `saved` triples that are chosen at random. */
  addTriples(saved: number, random: Random): void {
    // Step 1. Count the triples of each colour, and leave out those to be saved. Each is equally likely.
    const waiting = this.#waiting;
    let total = 0;
    for (let colour = 0; colour < waiting.length; colour++) {
      waiting[colour] = triplesIn(this.spare[colour]);
      total += waiting[colour];
    }
    for (let count = 0; count < saved && total > 0; count++) {
      let colour = 0;
      for (let skip = random.below(total--); skip >= waiting[colour]; colour++) skip -= waiting[colour];
      waiting[colour]--;
    }

    // Step 2. If the last level touches fixed marbles of its own colour, put a triple between them.
    if (!this.stopsAsPlanned) this.#addTriple(this.#commonestExcept(this.#leftColour, this.#rightColour), this.depth);

    // Step 3. Put as many as possible just after the first level.
    this.#addInnerTriples();

    // Step 4. Put the rest wherever they fit between two levels of other colours.
    for (let colour = 0; colour < waiting.length; colour++) {
      for (let at = 1; waiting[colour] > 0 && at <= this.depth; at++) {
        if (this.#fitsAt(colour, at)) this.#addTriple(colour, at);
      }
    }
  }

  /** Adds one spare marble to the level of its colour where it gains most. Returns `false` if no level has room. */
  lengthen(colour: number): boolean {
    if (this.spare[colour] === 0) return false;
    const { levels } = this;
    let bestGain = 0;
    let bestFrom = NONE;
    let bestTo = NONE;

    // Step 1. Try each level of the colour that has room. Where it is, the marble gains its multiplier, `at + 1`.
    for (let at = 1; at < this.depth; at++) {
      const level = levels[at];
      if (colourOf(level) !== colour || !hasRoom(level)) continue;
      // A level with no fixed marbles may also move outwards. Each time that it passes another level, its own
      // multiplier rises by one and the other's falls by one, so it gains the difference of their sizes.
      const last = fixedOf(level) === 0 && this.#canMove(at) ? this.depth - 1 : at;
      for (let to = at, gain = at + 1; to <= last; to++) {
        if (to > at) gain += sizeOf(level) + 1 - sizeOf(levels[to]);
        if (gain > bestGain && (to === at || this.#fitsAt(colour, to + 1))) {
          bestGain = gain;
          bestFrom = at;
          bestTo = to;
        }
      }
    }
    if (bestFrom === NONE) return false;

    // Step 2. Lengthen the best one, and move it to its new position.
    const longer = levels[bestFrom] + ONE_LOOSE;
    for (let at = bestFrom; at < bestTo; at++) levels[at] = levels[at + 1];
    levels[bestTo] = longer;
    this.spare[colour]--;
    return true;
  }

  copyLevels(): PackedLevel[] {
    const copy: PackedLevel[] = [];
    for (let i = 0; i < this.depth; i++) copy.push(this.levels[i]);
    return copy;
  }

  /** Inserts waiting triples one after another from the second position on, each unlike the one before. */
  #addInnerTriples(): void {
    const { levels } = this;
    let at = 1;
    while (this.#addTriple(this.#commonestExcept(colourOf(levels[at - 1]), NONE), at)) at++;

    // Take the last one back for as long as it has the same colour as what comes after it.
    while (at > 1 && !this.#fits(colourOf(levels[at - 1]), NONE, this.#colourAt(at))) {
      const colour = colourOf(levels[--at]);
      levels.copyWithin(at, at + 1, this.depth--);
      this.#waiting[colour]++;
      this.spare[colour] += SHORTEST_RUN;
    }
  }

  /** The colour with the most triples waiting, or `NONE`. It goes first, as it is the hardest to keep apart. */
  #commonestExcept(except: number, alsoExcept: number): number {
    const waiting = this.#waiting;
    let best = NONE;
    for (let colour = 0, most = 0; colour < waiting.length; colour++) {
      if (waiting[colour] <= most || colour === except || colour === alsoExcept) continue;
      best = colour;
      most = waiting[colour];
    }
    return best;
  }

  /** Inserts a triple before the level now at `at`. Returns `false`, and does nothing, if the colour is `NONE`. */
  #addTriple(colour: number, at: number): boolean {
    if (colour === NONE) return false;
    for (let i = this.depth++; i > at; i--) this.levels[i] = this.levels[i - 1];
    this.levels[at] = triple(colour);
    this.#waiting[colour]--;
    this.spare[colour] -= SHORTEST_RUN;
    return true;
  }

  #colourAt(at: number): number {
    return at < this.depth ? colourOf(this.levels[at]) : NONE;
  }

  /** Whether a level of a colour could be inserted before the one now at `at`. */
  #fitsAt(colour: number, at: number): boolean {
    return this.#fits(colour, colourOf(this.levels[at - 1]), this.#colourAt(at));
  }

  /** Whether a level can move outwards: it is not the last, and the two that would then meet differ in colour. */
  #canMove(at: number): boolean {
    return at + 1 < this.depth && colourOf(this.levels[at - 1]) !== colourOf(this.levels[at + 1]);
  }

  /** Whether a colour can lie between levels of two colours. If `outer` is `NONE`, it meets the fixed marbles. */
  #fits(colour: number, inner: number, outer: number): boolean {
    if (colour === inner) return false;
    return outer === NONE ? colour !== this.#leftColour && colour !== this.#rightColour : colour !== outer;
  }
}
