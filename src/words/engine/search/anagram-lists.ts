// The words that a rack's good tiles make with some letters on the board, in any order. anagram-finder.ts shows how
// they are used.

import { BLANK, POINT } from "../codes.ts";
import {
  type AnagramTable,
  FIRST_HALF,
  filterBits,
  HASH,
  LETTER_HASHES,
  SECOND_HALF,
  WORD_ROW,
} from "./anagram-table.ts";
import { anyBits, bitCount, imul, lowestBit, MASK_BITS } from "./bits.ts";
import { type PackedRack, RACK_SLOTS, SUBSET_COUNT } from "./packed-rack.ts";

/** Each blank multiplies the look-ups by the size of the alphabet, so a rack with more is left to other finders. */
const BLANK_LIMIT = 2;

// All engines share these arrays, since no list outlives its search. They are constants so that V8 compiles them to
// fixed addresses. The loops that pick items have no `if`, for the reason that prefix-kernel.as.ts gives.

/** How many words the lists of one rack have room for. It also exceeds the hashes that two blanks need for a list. */
export const CAPACITY = 2 ** 15;
/** The two halves of each word that is listed. Those of word n are at 2n and 2n + 1. */
export const HALVES = new Int32Array(2 * CAPACITY);
/** For each word, the subset of the rack that it takes. */
export const PLAYED = new Uint8Array(CAPACITY);

/** The hashes to look up for one list, and the subset of the rack that each stands for. */
const HASHES = new Int32Array(CAPACITY);
const HASHED_TILES = new Uint8Array(CAPACITY);
const PICKS = new Int32Array(CAPACITY);
/** With two blanks, for each letter of one, the letters that the other may stand for. */
const PARTNERS = new Int32Array(MASK_BITS);
/** For each hash that passes the filter, the rows of its bucket. */
const FIRST_ROWS = new Int32Array(CAPACITY);
const END_ROWS = new Int32Array(CAPACITY);

/** There are at most 35 ways to choose some number of seven tiles. */
const MOST_CHOICES = 35;
/** For each number of tiles, a row of the subsets that have so many, with no two alike. */
const CHOICES = new Uint8Array((RACK_SLOTS + 1) * MOST_CHOICES);
const CHOICE_COUNTS = new Uint8Array(RACK_SLOTS + 1);
/** For each subset that is played, the hash of its letters, their value, and the most that its leave can be worth. */
const SUBSET_HASHES = new Int32Array(SUBSET_COUNT);
const VALUES = new Int32Array(SUBSET_COUNT);
const LEAVES = new Int32Array(SUBSET_COUNT);

/** The cache of lists. A key has one place in it, where a newer list replaces an older. */
const CACHE_BITS = 8;
const KEYS = new Int32Array(1 << CACHE_BITS);
const STARTS = new Int32Array(1 << CACHE_BITS);
const ENDS = new Int32Array(1 << CACHE_BITS);
/** What each list was made for. It also serves any play with a lower word factor or a higher need. */
const FACTORS = new Int32Array(1 << CACHE_BITS);
const NEEDS = new Int32Array(1 << CACHE_BITS);

/**
 * Gives 1 if playing a subset of the rack may be good enough, and otherwise 0.
 * @param need What the value of the tiles, times the word factor, must exceed together with the value of their leave.
 */
export const meetsNeed = (played: number, factor: number, need: number): number =>
  Number(VALUES[played] * factor + LEAVES[played] > need);

/** Makes lists of anagrams, and keeps them until the rack changes. The current one runs from `start` up to `end`. */
export class AnagramLists {
  start = 0;
  end = 0;
  #top = 0;
  readonly #rack: PackedRack;
  readonly #tileValues: Int32Array;

  constructor(rack: PackedRack, tileValues: Int32Array) {
    this.#rack = rack;
    this.#tileValues = tileValues;
  }

  /** Forgets the lists, and takes in the rack with its leave values. Returns false if it has too many blanks. */
  prepare(): boolean {
    const { tiles, size, blankSlots } = this.#rack;
    if (bitCount(blankSlots) > BLANK_LIMIT) return false;
    const values = this.#tileValues;
    // Bit n of `repeats` is set if slot n has the same tile as the slot before.
    let repeats = 0;
    for (let slot = 0; slot < size; slot++) {
      const tile = tiles[slot];
      const hash = tile === BLANK ? 0 : LETTER_HASHES[tile];
      const value = values[tile] * POINT;
      const bit = 1 << slot;
      if (slot > 0 && tile === tiles[slot - 1]) repeats |= bit;
      for (let lower = 0; lower < bit; lower++) {
        SUBSET_HASHES[bit | lower] = SUBSET_HASHES[lower] + hash;
        VALUES[bit | lower] = VALUES[lower] + value;
      }
      CHOICE_COUNTS[slot + 1] = 0;
    }
    this.#listChoices(repeats);
    KEYS.fill(0);
    this.#top = 0;
    return true;
  }

  /**
   * Makes current a list that has every word of `count` tiles that meet the need, and some letters of the board.
   * @param boardKey Is equal for two plays only if they run through the same letters.
   * @returns False if there is no room for the list.
   */
  select(
    table: AnagramTable,
    boardKey: number,
    boardHash: number,
    count: number,
    factor: number,
    need: number,
  ): boolean {
    const key = boardKey * (RACK_SLOTS + 1) + count;
    const place = imul(key, 0x9e3779b1) >>> (32 - CACHE_BITS);
    if (KEYS[place] !== key || FACTORS[place] < factor || NEEDS[place] > need) {
      KEYS[place] = key;
      FACTORS[place] = factor;
      NEEDS[place] = need;
      STARTS[place] = this.#top;
      this.#lookUp(table, this.#listHashes(table, boardHash, count, factor, need));
      ENDS[place] = this.#top;
    }
    this.start = STARTS[place];
    this.end = ENDS[place];
    return this.end < CAPACITY;
  }

  /** Fills in `CHOICES` and `LEAVES`. */
  #listChoices(repeats: number): void {
    const { full, blankSlots, leaves } = this.#rack;
    for (let played = full; played > 0; played--) {
      // `Scorer` also tries a spare blank in place of each real tile, which makes another leave. Blanks have the
      // highest slots, so the subset that is played then has been done already.
      let leave = leaves[full ^ played];
      const spare = blankSlots & ~played;
      for (let real = spare === 0 ? 0 : played & ~blankSlots; real !== 0; real &= real - 1) {
        leave = Math.max(leave, LEAVES[played ^ (real & -real) ^ (spare & -spare)]);
      }
      LEAVES[played] = leave;
      // Of two equal tiles, the lower is always played first.
      const count = bitCount(played);
      CHOICES[count * MOST_CHOICES + CHOICE_COUNTS[count]] = played;
      CHOICE_COUNTS[count] += 1 + anyBits(played & repeats & ~(played << 1));
    }
  }

  /** Fills in `HASHES` for each good choice of tiles, and of letters for its blanks. Returns how many there are. */
  #listHashes(table: AnagramTable, boardHash: number, count: number, factor: number, need: number): number {
    const { blankSlots, playable, full } = this.#rack;
    const end = count * MOST_CHOICES + CHOICE_COUNTS[count];
    let picks = 0;
    for (let choice = count * MOST_CHOICES; choice < end; choice++) {
      PICKS[picks] = CHOICES[choice];
      picks += meetsNeed(CHOICES[choice], factor, need);
    }
    let listed = 0;
    for (let pick = 0; pick < picks; pick++) {
      const played = PICKS[pick];
      const hash = (boardHash + SUBSET_HASHES[played]) | 0;
      const blanks = played & blankSlots;
      if (blanks === 0) {
        HASHES[listed] = hash;
        HASHED_TILES[listed++] = played;
        continue;
      }
      // As in every finder, a blank stands only for a letter whose own tiles have run out.
      const letters = playable[blanks] & ~playable[full & ~played & ~blankSlots];
      if ((blanks & (blanks - 1)) === 0)
        listed = addEachLetter(played, hash, letters & table.completionsOf(hash), listed);
      else listed = addEachPair(table, played, hash, letters, listed);
    }
    return listed;
  }

  /**
   * Lists the words of the first `count` hashes. Nearly all the time goes in waiting for memory, so each step is taken
   * for all the hashes before the next, which lets the processor wait for many at once.
   */
  #lookUp({ filter, offsets, words, shift }: AnagramTable, count: number): void {
    let picks = 0;
    for (let item = 0; item < count; item++) {
      PICKS[picks] = item;
      picks = (picks + 1 + anyBits(filterBits(HASHES[item]) & ~filter[HASHES[item] >>> shift])) | 0;
    }
    for (let pick = 0; pick < picks; pick++) {
      const hash = HASHES[PICKS[pick]];
      const row = offsets[hash >>> (shift + 1)];
      // Testing a bucket's first row here brings the bucket into the cache.
      FIRST_ROWS[pick] = row + (WORD_ROW & anyBits(words[row + HASH] ^ hash));
      END_ROWS[pick] = offsets[(hash >>> (shift + 1)) + 1];
    }
    let top = this.#top;
    for (let pick = 0; pick < picks; pick++) {
      const hash = HASHES[PICKS[pick]];
      const played = HASHED_TILES[PICKS[pick]];
      for (let row = FIRST_ROWS[pick]; row < END_ROWS[pick] && top < CAPACITY; row += WORD_ROW) {
        HALVES[2 * top] = words[row + FIRST_HALF];
        HALVES[2 * top + 1] = words[row + SECOND_HALF];
        PLAYED[top] = played;
        top += Number(words[row + HASH] === hash);
      }
    }
    this.#top = top;
  }
}

/** Lists a hash with each of some letters added, after the `listed` that there are. Returns the new number. */
const addEachLetter = (played: number, hash: number, letters: number, listed: number): number => {
  let next = listed;
  for (let left = letters; left !== 0; left &= left - 1) {
    HASHES[next] = hash + LETTER_HASHES[lowestBit(left)];
    HASHED_TILES[next++] = played;
  }
  return next;
};

/** The same for two blanks. Each letter of a pair must complete the other, and no pair is listed twice. */
const addEachPair = (table: AnagramTable, played: number, hash: number, letters: number, listed: number): number => {
  for (let left = letters; left !== 0; left &= left - 1) {
    PARTNERS[lowestBit(left)] = table.completionsOf((hash + LETTER_HASHES[lowestBit(left)]) | 0);
  }
  let next = listed;
  for (let left = letters; left !== 0; left &= left - 1) {
    const letter = lowestBit(left);
    for (let others = left & PARTNERS[letter]; others !== 0; others &= others - 1) {
      HASHES[next] = hash + LETTER_HASHES[letter] + LETTER_HASHES[lowestBit(others)];
      HASHED_TILES[next] = played;
      next += (PARTNERS[lowestBit(others)] >> letter) & 1;
    }
  }
  return next;
};
