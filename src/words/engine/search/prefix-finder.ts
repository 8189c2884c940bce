// The fast word finder, for alphabets of up to 32 letters.
//
// Until a word meets a tile on the board, its letters come from the rack alone, so the same prefixes are possible
// wherever it starts. They are therefore found once for each rack, and cached by their length and by the letter on
// the board that follows them. Take the rack AEINRST and this segment, whose second cell has a cross-word that allows
// only A or O:
//
//   .  A/O  .  T  .  .
//
// 1. Look up the prefixes made of three tiles and a T: EAST, RANT, REST and so on.
// 2. Keep those that pass the cross-checks: EAST and RANT, but not REST.
// 3. Score those that are words. Extend them all by one cell, and repeat: RANTS, then EASTER.
//
// `PrefixFinder` takes these steps, and its kernel does the work of each on a whole batch of prefixes at once.

import type { WordGraph } from "../../lexicon/word-graph.ts";
import { EMPTY, LETTER } from "../codes.ts";
import type { Grid } from "../grid.ts";
import { lowestBit } from "./bits.ts";
import type { PackedRack } from "./packed-rack.ts";
import type { PrefixKernel } from "./prefix-kernel.ts";
import type { Scorer } from "./scorer.ts";
import type { Segment } from "./segments.ts";
import type { WordFinder } from "./word-finder.ts";

/** Finds the words of a segment by starting from cached prefixes, and extending them one cell at a time. */
export class PrefixFinder implements WordFinder {
  constructor(
    readonly kernel: PrefixKernel,
    readonly graph: WordGraph,
    readonly segment: Segment,
    readonly rack: PackedRack,
    readonly scorer: Scorer,
  ) {}

  prepare(): void {
    this.kernel.load(this.graph, this.rack);
  }

  search(grid: Grid, wordLengths: number): boolean {
    const { steps } = this.kernel;
    const { prefixLength } = this.segment;
    // First, the words that end before any tile on the board. `~(-2 << n)` keeps the bits from 0 to n.
    for (let left = wordLengths & ~(-2 << prefixLength); left !== 0; left &= left - 1) {
      const length = lowestBit(left);
      steps.selectWords(length);
      this.#scorePicks(this.#pickFitting(grid, length, 1), length);
    }
    // Then the words that run through one.
    const wanted = wordLengths >>> (prefixLength + 1);
    if (wanted !== 0) this.#findWordsThrough(grid, wanted);
    return !steps.hasOverflowed();
  }

  /** @param wantedAfterTile Bit n is set if a word may end n letters after the segment's first tile on the board. */
  #findWordsThrough(grid: Grid, wantedAfterTile: number): void {
    const { tiles, crossChecks } = grid;
    const { start, prefixLength, checkedCells } = this.segment;
    const { steps } = this.kernel;
    let cell = start + prefixLength;
    let laid = prefixLength;
    let wanted = wantedAfterTile;
    steps.selectCached(prefixLength, tiles[cell] & LETTER);
    if (checkedCells !== 0) steps.keepPicks(this.#pickFitting(grid, prefixLength, wanted));

    // Each round scores the words that end on this cell, and moves to the next, until no prefix is left.
    for (let size = 1; size > 0; ) {
      if (wanted & 1) this.#scorePicks(steps.pickEnding(1), laid);
      wanted >>= 1;
      if (wanted === 0) break;
      if (tiles[++cell] === EMPTY) size = steps.addRackTile(laid++, crossChecks[cell], wanted);
      else size = steps.addBoardLetter(tiles[cell] & LETTER);
    }
  }

  /** Picks the prefixes that can end as wanted, and whose first `length` tiles pass the segment's cross-checks. */
  #pickFitting({ crossChecks }: Grid, length: number, wanted: number): number {
    const { start, checkedCells } = this.segment;
    const { steps } = this.kernel;
    let left = checkedCells & ~(-1 << length);
    if (left === 0) return steps.pickEnding(wanted);
    let count = steps.pickFitting(wanted, lowestBit(left), crossChecks[start + lowestBit(left)]);
    for (left &= left - 1; left !== 0 && count > 0; left &= left - 1) {
      count = steps.narrowPicks(count, lowestBit(left), crossChecks[start + lowestBit(left)]);
    }
    return count;
  }

  /** Hands the picks to the scorer, as words of `laid` new tiles. */
  #scorePicks(count: number, laid: number): void {
    const { picks, first, last, subsets } = this.kernel;
    for (let pick = 0; pick < count; pick++) {
      const prefix = picks[pick];
      this.scorer.addWord(laid, first[prefix], last[prefix], subsets[prefix]);
    }
  }
}
