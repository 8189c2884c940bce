import { useEffect, useMemo } from "react";
import { Store } from "../../../core/store.ts";
import type { Vocabulary } from "../../../words/analysis/adviser.ts";
import { EXPERT_SECONDS, ParallelAdviser } from "../../../words/analysis/parallel/parallel-adviser.ts";
import { NO_LIST } from "../../../words/lexicon/known-lists.ts";
import type { NamedList } from "../../../words/lexicon/lexicon.ts";
import type { TileSet } from "../../../words/rules/tile-set.ts";
import { currentT } from "../../platform/language.ts";
import { notify } from "../../platform/notices.ts";
import { preference } from "../../platform/preferences.ts";
import { SEARCH_WORKERS, webWorkerPool } from "../../platform/workers.ts";
import { WordsAppError } from "../errors.ts";
import { describeStandIn, findList, loadEveryday, loadNamedList } from "../lists/catalogue.ts";
import { once } from "../lists/once.ts";

export const THINKING_SECONDS = { min: 1, max: 120 } as const;

/** How long the expert may think. */
export const thinkingSeconds = preference("words.seconds", (stored) =>
  Math.min(THINKING_SECONDS.max, Math.max(THINKING_SECONDS.min, Number(stored) || EXPERT_SECONDS)),
);

/** Whether the computer's levels and hints may form offensive words. */
export const impolite = preference("words.impolite", (stored) => stored === true);

type NamedVocabulary = Vocabulary & NamedList;

/** The word list and the workers of one screen. Neither is loaded until it is asked for. */
export class Computer {
  /** Set while the list is on its way. */
  readonly loading = new Store<{ readonly share?: number } | undefined>(undefined);
  /** Gives nothing if no list suits the tiles. After a failure, the next call tries again. */
  readonly vocabulary = once(() => this.#load());
  readonly #tiles: TileSet;
  readonly #recorded?: string;
  readonly #isImpolite?: boolean;
  #adviser?: ParallelAdviser;
  #isClosed = false;

  /**
   * @param recorded The list that the game names. If this browser lacks it, the usual list for the tiles is used.
   * @param isImpolite A game by link has its own setting, which takes the place of this device's.
   */
  constructor(tiles: TileSet, recorded?: string, isImpolite?: boolean) {
    this.#tiles = tiles;
    this.#recorded = recorded?.toLowerCase() === NO_LIST ? undefined : recorded;
    this.#isImpolite = isImpolite;
  }

  /** Rejects with `list-needed` if no list suits the tiles, and with an `AbortError` after `close`. */
  async adviser(): Promise<ParallelAdviser> {
    const vocabulary = await this.vocabulary();
    if (this.#isClosed) throw new DOMException("The screen has gone", "AbortError");
    if (!vocabulary) throw new WordsAppError("list-needed");
    const makeWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    this.#adviser ??= new ParallelAdviser(vocabulary, webWorkerPool(makeWorker, SEARCH_WORKERS));
    return this.#adviser;
  }

  /** Stops the workers, once the jobs that use them have had the chance to be cancelled. */
  close(): void {
    this.#isClosed = true;
    queueMicrotask(() => void this.#adviser?.close());
  }

  async #load(): Promise<NamedVocabulary | undefined> {
    const [{ letters }, recorded] = [this.#tiles, this.#recorded];
    const showProgress = (share?: number): void => {
      this.loading.value = { share };
    };
    showProgress();
    try {
      const list = await findList(letters, recorded);
      if (recorded && recorded.toLowerCase() !== list?.name) {
        notify({ text: describeStandIn(currentT(), recorded, list?.name) });
      }
      if (!list) return undefined;
      const everyday = await loadEveryday(letters).catch((error) => {
        // The player's own list needs no network, and the lower levels can do without their everyday words.
        if (list.source === "own") return undefined;
        throw error;
      });
      return { ...(await loadNamedList(list, showProgress)), everyday, impolite: this.#isImpolite ?? impolite.value };
    } finally {
      this.loading.value = undefined;
    }
  }
}

/** Serves a series of games. Games in a row that have the same letters and word list share one computer. */
export class ComputerForGames {
  #last?: { readonly key: string; readonly computer: Computer };

  for(tiles: TileSet, recorded?: string): Computer {
    const key = `${tiles.letters} ${recorded}`;
    if (this.#last?.key !== key) {
      this.close();
      this.#last = { key, computer: new Computer(tiles, recorded) };
    }
    return this.#last.computer;
  }

  close(): void {
    this.#last?.computer.close();
  }
}

export function useComputer(tiles: TileSet, recorded?: string, isImpolite?: boolean): Computer {
  const computer = useMemo(() => new Computer(tiles, recorded, isImpolite), [tiles, recorded, isImpolite]);
  useEffect(() => () => computer.close(), [computer]);
  return computer;
}
