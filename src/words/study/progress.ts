// A finished game leaves a few figures in the study. They outlast its save, and move with the study to other devices.
import { unlessFaulty } from "../../core/errors.ts";
import { hash } from "../../core/hash.ts";
import { isBingo } from "../analysis/rated-move.ts";
import type { Review } from "../analysis/review/review.ts";
import { sum } from "../analysis/review/sample.ts";
import type { PlayerSummary } from "../analysis/review/summary.ts";
import { LEVELS, type Level } from "../bots/levels.ts";
import { parseSave } from "../notation/save.ts";
import { isTurn } from "../rules/entry.ts";
import type { Game } from "../rules/game.ts";
import type { StudyStore } from "./study.ts";

export const OUTCOMES = ["won", "drawn", "lost"] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** The figures that are charted. */
export const SERIES = ["points", "loss", "bingos", "missed"] as const;

/** The level is suggested by the last five games against it, if there were at least three. */
const FORM = { games: 5, least: 3 };

/** How the one person in a finished game did. */
export interface GameResult {
  readonly id: string;
  readonly ended: number;
  readonly turns: number;
  /** What those turns scored, without the tiles left at the end or any penalty. */
  readonly points: number;
  readonly bingos: number;
  /** Only for a game against one level that was not ended early. */
  readonly against?: { readonly level: Level; readonly outcome: Outcome };
  /** Only once the game has been reviewed. */
  readonly review?: Pick<PlayerSummary, "judged" | "loss" | "missedBingos">;
}

export interface FinishedGame {
  readonly save: string;
  readonly ended: number;
}

/** A game is known by its save, so it counts once wherever that is opened. */
export function idOf(save: string): string {
  return (hash(save) >>> 0).toString(36);
}

/** There is no result if the person took no turn, or if several people played, as any of them could be the student. */
export function resultOf(game: Game, { save, ended }: FinishedGame): GameResult | undefined {
  const { seats, end, leaders } = game;
  const seat = personIn(game);
  const own = game.turns.flatMap(({ entries }) => entries).filter((entry) => entry.seat === seat);
  const turns = own.filter(isTurn).length;
  if (!end || turns === 0) return undefined;

  // A withdrawal takes back the points of a play, and its bingo.
  const plays = own.filter((entry) => entry.kind === "play" || entry.kind === "withdrawal");
  const points = sum(plays.map((entry) => entry.points));
  const bingos = sum(plays.filter(({ play }) => isBingo(play)).map(({ kind }) => (kind === "play" ? 1 : -1)));
  const level = LEVELS.find((level) => seats.length === 2 && seats[1 - seat].bot === level);
  const outcome = leaders.includes(seat) ? (leaders.length > 1 ? "drawn" : "won") : "lost";
  const against: GameResult["against"] = level && end !== "stopped" ? { level, outcome } : undefined;
  return { id: idOf(save), ended, turns, points, bingos, against };
}

export function mergeResults(first: GameResult, second: GameResult): GameResult {
  return { ...first, ended: Math.min(first.ended, second.ended), review: first.review ?? second.review };
}

/**
 * Gives every finished game its result and its review, unless it has them. Each is stored as it is ready.
 * @param reviewGame Gives nothing for a game that cannot be reviewed now, as when its word list is missing.
 */
export async function catchUp(
  store: StudyStore,
  games: readonly FinishedGame[],
  reviewGame: (game: Game) => Promise<Review | undefined>,
  onProgress?: (share: number) => void,
): Promise<void> {
  const waiting = games.filter(({ save }) => !store.study.result(idOf(save))?.review);
  for (const [place, finished] of waiting.entries()) {
    onProgress?.(place / waiting.length);
    const game = unlessFaulty(() => parseSave(finished.save));
    const result = game && resultOf(game, finished);
    if (!result) continue;
    const summary = (await reviewGame(game))?.players[personIn(game)];
    const review = summary && { judged: summary.judged, loss: summary.loss, missedBingos: summary.missedBingos };
    await store.keep({ results: [{ ...result, review }] });
  }
}

/** What the results of some games, the earliest first, add up to. */
export class Progress {
  constructor(readonly results: readonly GameResult[]) {}

  /** Each figure game by game. Those that need a review leave out the games that have none. */
  get series(): Record<(typeof SERIES)[number], number[]> {
    const reviewed = this.results.flatMap(({ bingos, review }) => (review?.judged ? [{ bingos, ...review }] : []));
    return {
      points: this.results.map(({ points, turns }) => points / turns),
      loss: reviewed.map(({ loss, judged }) => loss / judged),
      bingos: reviewed.map(({ bingos }) => bingos),
      missed: reviewed.map(({ missedBingos }) => missedBingos),
    };
  }

  /** The levels that have been played, from the weakest. */
  get levels(): ({ readonly level: Level } & Record<Outcome, number>)[] {
    return LEVELS.filter((level) => this.#outcomes(level).length > 0).map((level) => {
      const count = (outcome: Outcome): number => this.#outcomes(level).filter((each) => each === outcome).length;
      return { level, won: count("won"), drawn: count("drawn"), lost: count("lost") };
    });
  }

  /** The level last played, or the next up after winning two games in three, or the next down after one in four. */
  get suggestion(): { readonly level: Level; readonly reason: "first" | "stay" | "up" | "down" } {
    const level = this.results.findLast(({ against }) => against)?.against?.level;
    if (!level) return { level: "casual", reason: "first" };
    const recent = this.#outcomes(level).slice(-FORM.games);
    const share = mean(recent.map((outcome) => ({ won: 1, drawn: 0.5, lost: 0 })[outcome]));
    const step = recent.length < FORM.least ? 0 : Number(share >= 2 / 3) - Number(share <= 1 / 4);
    const next = LEVELS[LEVELS.indexOf(level) + step] ?? level;
    return { level: next, reason: next === level ? "stay" : step > 0 ? "up" : "down" };
  }

  #outcomes(level: Level): Outcome[] {
    return this.results.flatMap(({ against }) => (against?.level === level ? [against.outcome] : []));
  }
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The seat of the game's only person, or -1. */
function personIn({ seats }: Game): number {
  const people = seats.filter(({ bot }) => bot === undefined);
  return people.length === 1 ? seats.indexOf(people[0]) : -1;
}
