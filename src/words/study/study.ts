import { sameData } from "../notation/rules-data.ts";
import { type DailyAttempt, dailyKey, mergeDailies } from "./daily.ts";
import { type Card, type Exercise, isRemoved, keyOf, mergeExercises } from "./exercise.ts";
import { type GameResult, mergeResults } from "./progress.ts";
import type { Puzzle } from "./puzzle.ts";

export interface StudyData {
  readonly exercises: readonly Exercise[];
  readonly results: readonly GameResult[];
  readonly dailies: readonly DailyAttempt[];
}

/** Where a front end keeps the player's study. */
export interface StudyStore {
  readonly study: Study;
  /** Merges some records into the study, and stores it. */
  keep(records: Partial<StudyData>): Promise<unknown>;
}

/**
 * All that a player has studied: cards and puzzles, the results of games, and the daily puzzles. It never changes, and
 * the only way to a new one is to merge records in. An answer, a write from another tab and a file from another device
 * are all merged alike, so their order does not matter, and to merge the same thing twice does nothing.
 */
export class Study implements StudyData {
  static readonly EMPTY = new Study(new Map(), new Map(), new Map());

  readonly #exercises: ReadonlyMap<string, Exercise>;
  readonly #results: ReadonlyMap<string, GameResult>;
  readonly #dailies: ReadonlyMap<string, DailyAttempt>;

  private constructor(
    exercises: ReadonlyMap<string, Exercise>,
    results: ReadonlyMap<string, GameResult>,
    dailies: ReadonlyMap<string, DailyAttempt>,
  ) {
    this.#exercises = exercises;
    this.#results = results;
    this.#dailies = dailies;
  }

  /** With those that were removed, which are remembered so that a merge does not bring them back. */
  get exercises(): Exercise[] {
    return [...this.#exercises.values()];
  }

  /** The earliest game first. */
  get results(): GameResult[] {
    return [...this.#results.values()].sort((a, b) => a.ended - b.ended);
  }

  get dailies(): DailyAttempt[] {
    return [...this.#dailies.values()];
  }

  with({ exercises = [], results = [], dailies = [] }: Partial<StudyData>): Study {
    return new Study(
      merged(this.#exercises, exercises, keyOf, mergeExercises),
      merged(this.#results, results, ({ id }) => id, mergeResults),
      merged(this.#dailies, dailies, dailyKey, mergeDailies),
    );
  }

  /** The exercise for a card or a puzzle, even if it has been removed. */
  find(question: Omit<Card, "words"> | Puzzle): Exercise | undefined {
    return this.#exercises.get(keyOf(question));
  }

  /** The exercises that are to be asked before some time, the longest overdue first. */
  dueBy(time: number): Exercise[] {
    return this.exercises.filter((each) => !isRemoved(each) && each.due < time).sort((a, b) => a.due - b.due);
  }

  result(id: string): GameResult | undefined {
    return this.#results.get(id);
  }

  /** The attempt at a daily puzzle, which has no steps if it has not been begun. */
  daily(day: string, list: DailyAttempt["list"]): DailyAttempt {
    return this.#dailies.get(dailyKey({ day, list })) ?? { day, list, steps: [] };
  }

  /** How many records of each kind are new or changed since an earlier state of this study. */
  changesSince(earlier: Study): Record<keyof StudyData, number> {
    const count = <T>(now: ReadonlyMap<string, T>, before: ReadonlyMap<string, T>): number =>
      [...now].filter(([key, record]) => !sameData(record, before.get(key))).length;
    return {
      exercises: count(this.#exercises, earlier.#exercises),
      results: count(this.#results, earlier.#results),
      dailies: count(this.#dailies, earlier.#dailies),
    };
  }
}

function merged<T>(
  known: ReadonlyMap<string, T>,
  records: readonly T[],
  keyOf: (record: T) => string,
  merge: (first: T, second: T) => T,
): ReadonlyMap<string, T> {
  const all = new Map(known);
  for (const record of records) {
    const key = keyOf(record);
    const other = all.get(key);
    all.set(key, !other || sameData(other, record) ? record : merge(other, record));
  }
  return all;
}
