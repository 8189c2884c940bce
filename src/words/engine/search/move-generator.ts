// The main loop of the search for plays. For one rack on one board:
//
// 1. `AnchorScan` finds the cells on which a word can start.
// 2. For each of them, `Segment` measures the stretch of board that the word could cover.
// 3. A `WordFinder` finds the words that fit there.
// 4. `Scorer` turns each word into scored plays.
//
// When only the best few plays are wanted, `UpperBounds` first works out the most that each span could give. A span
// is the part of a segment that one number of tiles covers. The spans are then searched from the most promising down,
// until none that is left can beat the plays found.
import type { WordGraph } from "../../lexicon/word-graph.ts";
import type { Grid } from "../grid.ts";
import type { PackedRules } from "../packed-rules.ts";
import type { PlayList } from "../play-list.ts";
import { AnagramFinder } from "./anagram-finder.ts";
import type { PackedRack } from "./packed-rack.ts";
import { PrefixFinder } from "./prefix-finder.ts";
import { PrefixKernel } from "./prefix-kernel.ts";
import type { Ranking } from "./ranking.ts";
import { Scorer } from "./scorer.ts";
import { AnchorScan, Segment } from "./segments.ts";
import { NO_SPAN, SPAN_BASES, SPAN_COUNTS, SPAN_FACTORS, SPAN_LENGTHS, SPAN_STARTS, SpanQueue } from "./span-queue.ts";
import { UpperBounds } from "./upper-bounds.ts";
import { PlainFinder, type WordFinder } from "./word-finder.ts";
import type { WordIndex } from "./word-index.ts";

/** What a span needs of its tiles is kept within this, so that it is always a small integer. */
const NEED_LIMIT = 2 ** 30 - 1;

/** Finds the plays of the loaded rack. It makes all its buffers once, and reuses them in every search. */
export class MoveGenerator {
  readonly #rack: PackedRack;
  readonly #segment = new Segment();
  readonly #anchorScan: AnchorScan;
  readonly #scorer: Scorer;
  readonly #plainFinder: WordFinder;
  readonly #fastestFinder: WordFinder;
  /** The finder in use. It is the fastest one, until that runs out of memory for a rack. */
  #finder: WordFinder;
  readonly #index?: WordIndex;
  readonly #anagramFinder?: AnagramFinder;
  readonly #spans = new SpanQueue();
  readonly #upperBounds: UpperBounds;

  /**
   * @param graph The word graph for `PrefixFinder`. Leave it out to use only `PlainFinder`.
   * @param index The tables for `AnagramFinder`, which is not used without them.
   */
  constructor(packedRules: PackedRules, rack: PackedRack, graph?: WordGraph, index?: WordIndex) {
    this.#rack = rack;
    this.#index = index;
    this.#anchorScan = new AnchorScan(packedRules.cellCount);
    this.#scorer = new Scorer(this.#segment, rack, packedRules.points);
    this.#plainFinder = new PlainFinder(packedRules.rules.tiles.letters.length, this.#segment, rack, this.#scorer);
    const kernel = graph && PrefixKernel.for(graph);
    this.#fastestFinder = kernel
      ? new PrefixFinder(kernel, graph, this.#segment, rack, this.#scorer)
      : this.#plainFinder;
    this.#finder = this.#fastestFinder;
    this.#anagramFinder = index && new AnagramFinder(index, this.#segment, rack, this.#scorer, packedRules.values);
    this.#upperBounds = new UpperBounds(packedRules, rack, this.#spans);
  }

  /** Lists every play. The next search overwrites the list. */
  findAll(grid: Grid): PlayList {
    this.#prepare(grid);
    const { startCells, count } = this.#anchorScan;
    const fragments = this.#index?.requestFragments();
    for (let item = 0; item < count; item++) {
      // `full << 1` has the bits from 1 to the size of the rack, and so asks for plays of any number of tiles.
      this.#segment.measure(grid, this.#rack, startCells[item], this.#rack.full << 1);
      fragments?.narrow(grid.tiles, this.#segment);
      this.#findWords(grid);
    }
    return this.#scorer.plays;
  }

  /** Fills a ranking with the best plays. The result is exact, as only spans that cannot get into it are skipped. */
  findBest(grid: Grid, ranking: Ranking): void {
    this.#prepare(grid);
    this.#upperBounds.queueSpans(grid, this.#anchorScan);
    const anagramFinder = this.#anagramFinder?.prepare() ? this.#anagramFinder : undefined;
    const spans = this.#spans;
    const { plays } = this.#scorer;
    for (let span = spans.takeAbove(ranking.floor); span !== NO_SPAN; span = spans.takeAbove(ranking.floor)) {
      const start = SPAN_STARTS[span];
      const count = SPAN_COUNTS[span];
      const need = Math.max(-NEED_LIMIT, Math.min(NEED_LIMIT, ranking.floor - SPAN_BASES[span])) | 0;
      if (!anagramFinder?.search(grid, start, count, SPAN_LENGTHS[span], SPAN_FACTORS[span], need)) {
        this.#segment.measure(grid, this.#rack, start, 1 << count);
        this.#findWords(grid);
      }
      if (plays.size > 0) this.#rankPlays(ranking, spans.precedenceOf(span));
    }
  }

  #prepare(grid: Grid): void {
    this.#anchorScan.find(grid, this.#rack);
    this.#use(this.#fastestFinder);
    this.#scorer.plays.truncate(0);
    this.#scorer.floor = Number.NEGATIVE_INFINITY;
  }

  #use(finder: WordFinder): void {
    this.#finder = finder;
    finder.prepare();
  }

  /** Lists the plays of the current segment. If the finder runs out of memory, the plain one does the segment again. */
  #findWords(grid: Grid): void {
    const { wordLengths } = this.#segment;
    const { plays } = this.#scorer;
    const listed = plays.size;
    if (this.#finder.search(grid, wordLengths)) return;
    plays.truncate(listed);
    this.#use(this.#plainFinder);
    this.#finder.search(grid, wordLengths);
  }

  /** Moves the plays just found into the ranking, which may raise the floor. */
  #rankPlays(ranking: Ranking, precedence: number): void {
    const { plays } = this.#scorer;
    for (let index = 0; index < plays.size; index++) {
      if (plays.equityAt(index) > ranking.floor) ranking.add(plays.at(index), precedence);
    }
    plays.truncate(0);
    this.#scorer.floor = ranking.floor;
  }
}
