// Turns the finished games that this browser keeps into the results that the progress page charts.
import type { JobOptions } from "../../../words/analysis/parallel/parallel-adviser.ts";
import type { Review } from "../../../words/analysis/review/review.ts";
import type { Game } from "../../../words/rules/game.ts";
import { catchUp, resultOf } from "../../../words/study/progress.ts";
import { savedGames } from "../../platform/saved-games.ts";
import { ComputerForGames } from "../computer/computer.ts";
import { studyStore } from "./store.ts";

/** Notes the result of a game that has just ended. It then counts even if the game is deleted. */
export function keepResult(game: Game, save: string): void {
  const result = resultOf(game, { save, ended: Date.now() });
  if (result) void studyStore.keep({ results: [result] });
}

/** Reviews the finished games that have no review yet. One whose word list cannot be had now waits for next time. */
export async function reviewFinished({ signal, onProgress }: JobOptions = {}): Promise<void> {
  await studyStore.load();
  const finished = (await savedGames.list())
    .filter(({ game, summary }) => game === "words" && summary.finished)
    .map(({ save, modified }) => ({ save, ended: modified }));
  const computers = new ComputerForGames();
  const review = async (game: Game): Promise<Review | undefined> => {
    const computer = computers.for(game.rules.tiles, game.setup.lexicon);
    const adviser = await computer.adviser().catch(() => undefined);
    // With no work to spend, a review goes by equity alone, which takes a moment and is the same everywhere.
    return adviser?.review(game, { signal, work: 0 });
  };
  try {
    await catchUp(studyStore, finished, review, onProgress);
  } finally {
    computers.close();
  }
}
