// The public surface of `plansza/words`.

export { type Budget, timeBudget, workBudget } from "../core/budget.ts";
export { type Facts, PlanszaError } from "../core/errors.ts";
export type { Seed } from "../core/random.ts";
export { Adviser, type Hint, type Thinking, type Vocabulary } from "./analysis/adviser.ts";
export type { EndgameSolution } from "./analysis/endgame/endgame.ts";
export type { Analysis } from "./analysis/expert.ts";
export type { ListedPlay } from "./analysis/play-rater.ts";
export type { RatedMove } from "./analysis/rated-move.ts";
export type { PlayedGame, TurnEntry } from "./analysis/review/decisions.ts";
export {
  type Judgement,
  type Review,
  type ReviewOptions,
  reviewGame,
  type TurnReview,
} from "./analysis/review/review.ts";
export type { PlayerSummary } from "./analysis/review/summary.ts";
export type { SimulatedMove } from "./analysis/simulation/candidate.ts";
export { BOTS, type Bot, LEVELS, type Level } from "./bots/levels.ts";
export type { GameScores, Match, MatchGame, MatchResult } from "./bots/match.ts";
export type { BotFunction } from "./bots/outside.ts";
export { type Hooks, Lexicon } from "./lexicon/lexicon.ts";
export type { Dictionary } from "./lexicon/meanings/dictionary.ts";
export type { Definition } from "./lexicon/meanings/meaning.ts";
export type { WordQuery } from "./lexicon/search/query.ts";
export type { SearchResult } from "./lexicon/search/search-result.ts";
export { type CompiledList, WordList } from "./lexicon/word-list.ts";
export { boardText } from "./notation/board-text.ts";
export { type CgpPosition, makeCgp, parseCgp } from "./notation/cgp.ts";
export { type GameRecord, parseGcg } from "./notation/gcg.ts";
export { makeGcg } from "./notation/gcg-writer.ts";
export { parseLayout } from "./notation/layout-file.ts";
export { decodeGame, type OpenOptions, openGame } from "./notation/open.ts";
export type { ReadOptions } from "./notation/rule-tags.ts";
export { makeSave, parseSave } from "./notation/save.ts";
export { parseTileSet } from "./notation/tile-file.ts";
export { makePlay, type PlayContext as Desk, type PlayMove, parsePlay } from "./notation/typed-move.ts";
export type { Bag, Chance } from "./rules/bag.ts";
export { Board } from "./rules/board.ts";
export type { Entry } from "./rules/entry.ts";
export { Game, type GameOptions, type Turn, type WordChecker } from "./rules/game.ts";
export { Layout, type Premium } from "./rules/layout.ts";
export type { Move, PlacedTile } from "./rules/move.ts";
export type { Play, Word } from "./rules/play.ts";
export type { End, OpenPlay, PlayerState as Player, Position } from "./rules/position.ts";
export { PRESETS, type PresetName } from "./rules/presets.ts";
export { Rack } from "./rules/rack.ts";
export type { ChallengeRule, GoingOutRule, Rules, StallRule } from "./rules/rules.ts";
export type { Seat, Setup, Snapshot } from "./rules/setup.ts";
export { namedLayout } from "./rules/shapes.ts";
export type { Direction, Square } from "./rules/square.ts";
export { type TileKind, TileSet } from "./rules/tile-set.ts";
export { TILE_SETS } from "./rules/tile-sets.ts";
export { type PlayerView, type View, viewOf, viewOfSnapshot } from "./rules/view.ts";
