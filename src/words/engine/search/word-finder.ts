// What a word finder does, and the plain way of doing it. Read this before the fast way, in prefix-finder.ts.
import { LENGTHS } from "../../lexicon/word-graph.ts";
import { BLANK } from "../codes.ts";
import type { Grid } from "../grid.ts";
import { FIRST_TILES, packTiles } from "../packed-move.ts";
import { type PackedRack, RACK_SLOTS } from "./packed-rack.ts";
import type { Scorer } from "./scorer.ts";
import type { Segment } from "./segments.ts";

/** Finds the words that a rack can make in the current segment, and hands each to the `Scorer`. */
export interface WordFinder {
  /** Must be called whenever the rack has changed. */
  prepare(): void;
  /**
   * @param wordLengths Bit n is set if words of n letters are wanted.
   * @returns False if it ran out of memory and missed words. It must then be prepared again before it is used.
   */
  search(grid: Grid, wordLengths: number): boolean;
}

/**
 * Finds words by a depth-first search. On each empty cell of the segment it tries every letter that the rack can
 * supply, follows that letter through the word graph, and turns back as soon as no word of a wanted length lies
 * ahead.
 *
 * It is used where `PrefixFinder` cannot be: for alphabets of over 32 letters, where WebAssembly may not run, and for
 * racks that make too many prefixes, as happens with many blanks or with no word list.
 */
export class PlainFinder implements WordFinder {
  readonly #letterCount: number;
  readonly #segment: Segment;
  readonly #rack: PackedRack;
  readonly #scorer: Scorer;
  /** The tiles laid so far. */
  readonly #word = new Uint8Array(RACK_SLOTS);
  /** The letters that the full rack can supply. */
  #letters: number[] = [];

  constructor(letterCount: number, segment: Segment, rack: PackedRack, scorer: Scorer) {
    this.#letterCount = letterCount;
    this.#segment = segment;
    this.#rack = rack;
    this.#scorer = scorer;
  }

  prepare(): void {
    const { suppliers } = this.#rack;
    const alphabet = Array.from({ length: this.#letterCount }, (_, letter) => letter);
    this.#letters = alphabet.filter((letter) => suppliers[letter] !== 0);
  }

  search(grid: Grid, wordLengths: number): boolean {
    this.#extend(grid, grid.follow(grid.graph.root, this.#segment.start), 0, this.#rack.full, wordLengths);
    return true;
  }

  /**
   * Tries each letter on the next empty cell.
   * @param node Where the letters so far lead in the word graph.
   * @param subset What is left of the rack after the `laid` tiles.
   */
  #extend(grid: Grid, node: number, laid: number, subset: number, wordLengths: number): void {
    const cell = this.#segment.cells[laid];
    // Bit n of `wanted` is set if the word may end n letters after this tile and the board's tiles that follow it.
    const wanted = wordLengths >>> this.#segment.lengths[laid + 1];
    for (const letter of this.#letters) {
      const nextSubset = this.#rack.without(subset, letter);
      if (nextSubset === subset) continue;
      const next = grid.follow(grid.graph.child(node, letter), cell + 1);
      // The node has the same kind of mask for where its words end. Bit 0 means here, and higher bits further on.
      const endsIn = grid.graph.nodes[next + LENGTHS] & wanted;
      if (endsIn === 0 || !grid.allows(cell, letter)) continue;
      this.#word[laid] = (subset ^ nextSubset) & this.#rack.blankSlots ? letter | BLANK : letter;
      if (endsIn & 1) this.#addWord(laid + 1, nextSubset);
      if (endsIn > 1) this.#extend(grid, next, laid + 1, nextSubset, wordLengths);
    }
  }

  #addWord(count: number, left: number): void {
    const word = this.#word;
    this.#scorer.addWord(count, packTiles(word, 0, count), packTiles(word, FIRST_TILES, count), left);
  }
}
