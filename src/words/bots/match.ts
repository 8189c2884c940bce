// Matches between two players. The games come in pairs: both games of a pair draw the tiles from the same seed, and the
// players change seats. That takes much of the luck out of the result.
import { asFault, type Facts, type PlanszaError } from "../../core/errors.ts";
import type { Seed } from "../../core/random.ts";
import { Game, type WordChecker } from "../rules/game.ts";
import type { Rules } from "../rules/rules.ts";
import { viewOf } from "../rules/view.ts";
import { isGoingNowhere } from "./conduct.ts";
import type { Bot } from "./levels.ts";
import type { ForfeitReason } from "./outside.ts";
import type { Player } from "./player.ts";

/** The standard normal value for a 95% interval. */
const Z = 1.96;

/** Who plays a series of games, and under which rules. */
export interface Match<Entrant = Bot> {
  readonly rules: Rules;
  readonly bots: readonly [Entrant, Entrant];
  readonly seed: Seed;
  /** The name of the word list, for the records. */
  readonly lexicon?: string;
}

/** The two bots' scores in one game, in the order that the match names them. */
export type GameScores = readonly [number, number];

/** A game that a bot lost by a fault of its own, whatever the score was. */
export interface Forfeit {
  /** Counted from 1. */
  readonly game: number;
  /** 0 for the bot that the match names first, and 1 for the other. */
  readonly bot: number;
  readonly reason: ForfeitReason;
  /** The fault, as a `PlanszaError` would have it. */
  readonly code: string;
  readonly facts: Facts;
  /** What the bot was to move in, as CGP with its own rack alone. */
  readonly position: string;
}

/** What came of one game of a match. */
export interface MatchGame {
  /** Counted from 1. The bot that the match names first starts the odd games. */
  readonly game: number;
  readonly scores: GameScores;
  readonly forfeit?: Forfeit;
  /** The record, if the match was asked for records. */
  readonly gcg?: string;
}

export interface MatchResult {
  readonly games: number;
  /** The first bot's, from 0 to 1. A draw counts half. */
  readonly winRate: number;
  /** Wilson's 95% interval for the win rate. It treats the games as unrelated, so it is on the wide side. */
  readonly interval: readonly [number, number];
  /** A forfeited game counts with its scores as they stood. */
  readonly meanScores: GameScores;
  /** In the order of the games. It is left out where only built-in bots play, as they never forfeit. */
  readonly forfeits?: readonly Forfeit[];
}

/**
 * Plays one game of a match to its end.
 * @param players The players that `match.bots` names, in the same order.
 * @param number Counted from 0. Games 0 and 1 are the first pair.
 * @param onFault Told if a player rejects with a fault or makes a move that the rules refuse, with the player's index.
 *   That player then resigns. Without it, the game rejects.
 */
export async function playMatchGame(
  { rules, bots, seed, lexicon: listName }: Omit<Match, "bots"> & { readonly bots: readonly string[] },
  players: readonly Player[],
  number: number,
  lexicon: WordChecker,
  onFault?: (fault: PlanszaError, player: number, game: Game) => void,
): Promise<Game> {
  const seats = inSeatOrder(bots, number).map((bot) => ({ name: bot, bot }));
  const seated = inSeatOrder(players, number);
  const game = new Game({ rules, seats, seed: `${seed}/${number >> 1}`, lexicon: listName }, { lexicon });
  while (!game.end) {
    const seat = game.mover;
    try {
      game.play(
        isGoingNowhere(game) ? { kind: "stop" } : await seated[seat].chooseMove(viewOf(game), { seed: number }),
      );
    } catch (error) {
      if (!onFault) throw error;
      onFault(asFault(error), inSeatOrder([0, 1], number)[seat], game);
      game.play({ kind: "resign", seat });
    }
  }
  return game;
}

/** The scores of a match's game of this number. */
export function scoresOf(game: Game, number: number): GameScores {
  const [first, second] = inSeatOrder(game.scores, number);
  return [first, second];
}

/** Turns the match's order into the order of the seats, or back. In the second game of a pair they are opposite. */
function inSeatOrder<Item>(items: readonly Item[], number: number): readonly Item[] {
  return number % 2 === 1 ? items.toReversed() : items;
}

/**
 * Sums up one game or more.
 * @param forfeits For each game that was forfeited, at the same index as its scores.
 */
export function resultOf(scores: readonly GameScores[], forfeits?: readonly (Forfeit | undefined)[]): MatchResult {
  const games = scores.length;
  const meanOf = (figure: (game: GameScores, index: number) => number): number =>
    scores.reduce((sum, game, index) => sum + figure(game, index), 0) / games;
  // The first bot wins a game that bot 1 forfeits, and loses one that bot 0 does.
  const winRate = meanOf(([first, second], index) => forfeits?.[index]?.bot ?? (1 + Math.sign(first - second)) / 2);

  const centre = (winRate * games + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt(games * winRate * (1 - winRate) + Z ** 2 / 4)) / (games + Z ** 2);
  const interval = [Math.max(0, centre - reach), Math.min(1, centre + reach)] as const;
  const meanScores = [meanOf(([first]) => first), meanOf(([, second]) => second)] as const;
  const listed = forfeits?.filter((forfeit) => forfeit !== undefined).sort((a, b) => a.game - b.game);
  return { games, winRate, interval, meanScores, ...(listed && { forfeits: listed }) };
}
