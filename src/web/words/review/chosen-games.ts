// The games that were chosen for "Review several games". They are kept outside any component, so that their reviews
// survive a visit to another screen. After a reload, the games are still there and are reviewed again.
import * as z from "zod/mini";
import { asFault, namingFile, type PlanszaError, unlessFaulty } from "../../../core/errors.ts";
import { looksLikeSave } from "../../../core/save.ts";
import { Store } from "../../../core/store.ts";
import type { JobOptions, Limits } from "../../../words/analysis/parallel/parallel-adviser.ts";
import { checkGameCount } from "../../../words/analysis/review/game-files.ts";
import type { Review } from "../../../words/analysis/review/review.ts";
import { type GameRecord, parseGcg } from "../../../words/notation/gcg.ts";
import { makeGcg } from "../../../words/notation/gcg-writer.ts";
import { SAVE_LIMIT } from "../../../words/notation/limits.ts";
import { decodeGame } from "../../../words/notation/open.ts";
import { parseSave } from "../../../words/notation/save.ts";
import { readBytes } from "../../platform/files.ts";
import { language } from "../../platform/language.ts";
import { recall, remember } from "../../platform/tab-memory.ts";
import { ComputerForGames } from "../computer/computer.ts";
import { WordsAppError } from "../errors.ts";

const MEMORY_KEY = "words.reviews";
const REMEMBERED = z.array(z.object({ file: z.string(), gcg: z.string() }));

interface ChosenGame {
  readonly file: string;
  readonly gcg: string;
  readonly game: GameRecord;
}

/** Some files' games, and their reviews as they come. */
export class ChosenGames {
  /** By game. A game that no word list suits has a fault in place of a review. */
  readonly results = new Store<readonly (Review | PlanszaError | undefined)[]>([]);
  /** How deeply they are to be reviewed: quickly, at first. */
  readonly limits = new Store<Limits>({});
  /** By game: the limits under which it was last reviewed. */
  readonly #reached: Limits[] = [];

  /** @param faults Why each of the other files could not be read. */
  constructor(
    readonly games: readonly ChosenGame[],
    readonly faults: readonly PlanszaError[] = [],
  ) {}

  /** Reviews the games that have not yet been reviewed under these limits, which are compared by identity. */
  async review(limits: Limits, { signal, onProgress }: Required<JobOptions>): Promise<void> {
    const computers = new ComputerForGames();
    try {
      for (const [place, { file, game }] of this.games.entries()) {
        if (this.#reached[place] === limits) continue;
        const computer = computers.for(game.rules.tiles, game.lexicon);
        const result = (await computer.vocabulary())
          ? await (await computer.adviser()).review(game, { ...limits, signal })
          : new WordsAppError("list-needed").inFile(file);
        this.#reached[place] = limits;
        this.results.value = this.games.map((_, other) => (other === place ? result : this.results.value[other]));
        onProgress((place + 1) / this.games.length);
      }
    } finally {
      computers.close();
    }
  }
}

export const chosenGames = new Store(
  new ChosenGames(
    (REMEMBERED.safeParse(recall(MEMORY_KEY)).data ?? []).flatMap(
      ({ file, gcg }) => unlessFaulty(() => gameOf(file, gcg)) ?? [],
    ),
  ),
);

/** Makes these files' games the chosen ones. With none or too many it throws, and replaces nothing. */
export async function chooseGames(files: readonly File[]): Promise<void> {
  checkGameCount(files.length);
  const games: ChosenGame[] = [];
  const faults: PlanszaError[] = [];
  const nameOf = (file: File): string => file.webkitRelativePath || file.name;
  for (const file of files.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true }))) {
    await namingFile(nameOf(file), async () => {
      const text = decodeGame(await readBytes(file, SAVE_LIMIT));
      games.push(gameOf(nameOf(file), looksLikeSave(text) ? makeGcg(parseSave(text)) : text));
    }).catch((error) => faults.push(asFault(error)));
  }
  remember(
    MEMORY_KEY,
    games.map(({ file, gcg }) => ({ file, gcg })),
  );
  chosenGames.value = new ChosenGames(games, faults);
}

function gameOf(file: string, gcg: string): ChosenGame {
  return { file, gcg, game: parseGcg(gcg, { language: language.value }) };
}
