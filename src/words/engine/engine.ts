import type { Lexicon } from "../lexicon/lexicon.ts";
import { WordGraph } from "../lexicon/word-graph.ts";
import type { Board } from "../rules/board.ts";
import type { Rules } from "../rules/rules.ts";
import { POINT } from "./codes.ts";
import { Grid } from "./grid.ts";
import { leavesFor } from "./leaves/for-rules.ts";
import { Leaves } from "./leaves/leaves.ts";
import { BY_SCORE, EmptyBagValuation, type Valuation } from "./leaves/valuation.ts";
import { PackedMove } from "./packed-move.ts";
import { PackedRules } from "./packed-rules.ts";
import type { PlayList } from "./play-list.ts";
import { MoveGenerator } from "./search/move-generator.ts";
import { PackedRack } from "./search/packed-rack.ts";
import { Ranking } from "./search/ranking.ts";
import { WordIndex } from "./search/word-index.ts";

/** For more moves than this, sorting them all is quicker than keeping a ranking. */
const RANKING_LIMIT = 1000;

/** The part of a `View` that the engine needs, in packed form. It has no other rack, and nothing of the bag's order. */
export interface PackedView {
  readonly grid: Grid;
  readonly rack: readonly number[];
  readonly canExchange: boolean;
  readonly bagSize: number;
  /** Once the bag is empty, the value of the tiles on the other racks. Until then it is 0. */
  readonly othersWorth: number;
}

/**
 * Finds and ranks moves under one set of rules and one word list. Making one takes a few milliseconds, so keep it for
 * the whole game.
 *
 * A move's leave is the tiles that it keeps, and its equity is its score plus the value of that leave. Every search
 * loads the rack into a `PackedRack`, has a `Valuation` value each possible leave, and lets `MoveGenerator` find the
 * plays. Exchanges need no search, and are added here.
 *
 * Without a word list any letters make a word. All letters then serve a blank equally well, so it stands only for the
 * first of the alphabet.
 */
export class Engine {
  readonly packedRules: PackedRules;
  readonly graph: WordGraph;
  /** Speeds up the searches. It builds itself once enough of them have been made to pay for that. */
  readonly index?: WordIndex;
  readonly #rack: PackedRack;
  readonly #generator: MoveGenerator;
  readonly #emptyGrid: Grid;
  /** The board that was last packed. In a game, the next one differs by only a few tiles. */
  #lastGrid: Grid;

  constructor(
    readonly rules: Rules,
    readonly lexicon?: Lexicon,
    readonly leaves: Leaves = lexicon ? leavesFor(rules) : new Leaves(rules.tiles),
  ) {
    const { letters } = rules.tiles;
    this.packedRules = new PackedRules(rules);
    this.graph = lexicon?.graphFor(letters) ?? WordGraph.ofAllWords(letters);
    this.#rack = new PackedRack(lexicon ? letters.length : 1);
    this.#emptyGrid = new Grid(this.packedRules, this.graph);
    this.#lastGrid = this.gridOf();
    this.index = lexicon && WordIndex.of(this.graph, lexicon.size);
    this.#generator = new MoveGenerator(this.packedRules, this.#rack, lexicon && this.graph, this.index);
  }

  /** A board in packed form, or an empty one. */
  gridOf(board?: Board): Grid {
    if (!board) return this.#emptyGrid.copy();
    if (!this.#lastGrid.catchUp(board)) {
      this.#lastGrid = this.gridOf();
      this.#lastGrid.catchUp(board);
    }
    return this.#lastGrid.copy();
  }

  /** Packs a `View`, which is what the mover of a game can see. */
  packView(view: { board: Board; rack: string; unseen: string; bagSize: number; canExchange: boolean }): PackedView {
    const { board, rack, unseen, bagSize, canExchange } = view;
    const { packedRules } = this;
    const othersWorth = bagSize === 0 ? packedRules.worthOf(packedRules.encode(unseen)) : 0;
    return { grid: this.gridOf(board), rack: packedRules.encode(rack), canExchange, bagSize, othersWorth };
  }

  /** Every play, in no order. Each choice of a blank's place and letter is a play of its own. */
  allPlays(grid: Grid, rack: readonly number[]): PackedMove[] {
    return this.listPlays(grid, rack).toArray();
  }

  /** The same plays as `allPlays`, without an object for each. The engine's next search overwrites the list. */
  listPlays(grid: Grid, rack: readonly number[], valuation: Valuation = BY_SCORE): PlayList {
    this.#load(rack, valuation);
    return this.#generator.findAll(grid);
  }

  /**
   * The best plays, best first. They rank by score, or by equity if a valuation of leaves is given. An infinite count
   * gives all plays, in no order.
   */
  bestPlays(grid: Grid, rack: readonly number[], count: number, valuation: Valuation = BY_SCORE): PackedMove[] {
    this.#load(rack, valuation);
    return this.#findBest(grid, count, false);
  }

  /** The best plays and exchanges by equity, ordered as by `bestPlays`. If there are none, it gives a pass. */
  bestMoves(packedView: PackedView, count: number): PackedMove[] {
    this.#load(packedView.rack, this.valuationFor(packedView));
    const moves = this.#findBest(packedView.grid, count, packedView.canExchange);
    return moves.length > 0 || count < 1 ? moves : [PackedMove.pass(this.#rack.leaves[this.#rack.full])];
  }

  /** The equity of any move, as `bestMoves` would give it. */
  equityOf(packedView: PackedView, move: PackedMove): number {
    this.#load(move.leaveOf(packedView.rack), this.valuationFor(packedView));
    return move.score * POINT + this.#rack.leaves[this.#rack.full];
  }

  /** How leaves are valued in a position, which depends on whether there are tiles left to draw. */
  valuationFor({ bagSize, othersWorth }: PackedView): Valuation {
    return bagSize > 0 ? this.leaves : new EmptyBagValuation(this.packedRules.values, othersWorth);
  }

  #load(tiles: readonly number[], valuation: Valuation): void {
    this.#rack.load(tiles);
    valuation.rate(this.#rack);
  }

  #findBest(grid: Grid, count: number, canExchange: boolean): PackedMove[] {
    if (count < 1) return [];
    if (count > RANKING_LIMIT) {
      const moves = this.#generator.findAll(grid).toArray();
      if (canExchange) moves.push(...this.#exchangesAbove(Number.NEGATIVE_INFINITY));
      return Number.isFinite(count) ? moves.sort((a, b) => b.equity - a.equity).slice(0, count) : moves;
    }
    const ranking = new Ranking(count);
    this.#generator.findBest(grid, ranking);
    // An exchange loses a tie with a play, or with an earlier exchange.
    let precedence = 0;
    if (canExchange) for (const move of this.#exchangesAbove(ranking.floor)) ranking.add(move, --precedence);
    return ranking.moves;
  }

  /** The exchanges whose equity is above `floor`. They score nothing, so that is just the value of the leave. */
  #exchangesAbove(floor: number): PackedMove[] {
    const rack = this.#rack;
    const exchanges: PackedMove[] = [];
    // Subset 0 keeps nothing, and is the only choice where the whole rack must be exchanged.
    const end = this.rules.chosenExchange ? rack.full : Math.min(rack.full, 1);
    for (let kept = 0; kept < end; kept++) {
      if (rack.leaves[kept] <= floor || !rack.isCanonical(kept)) continue;
      exchanges.push(PackedMove.exchange(rack.tilesOf(rack.full ^ kept), rack.leaves[kept]));
    }
    return exchanges;
  }
}
