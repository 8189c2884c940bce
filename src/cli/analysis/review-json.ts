import type { PlayedGame, TurnEntry } from "../../words/analysis/review/decisions.ts";
import type { Review } from "../../words/analysis/review/review.ts";
import { makePlay } from "../../words/notation/typed-move.ts";
import { moveJson } from "./format.ts";
import { namedSummaries } from "./review-view.ts";

/** One game's review, for `words review --json`. */
export function reviewJson(game: PlayedGame, review: Review): object {
  const { turns, chances } = review;
  return {
    turns: turns.map(({ entry, isWithdrawn, judgement }, place) => ({
      seat: entry.seat,
      player: game.seats[entry.seat].name,
      rack: entry.rack,
      played: { move: playedJson(entry), kind: entry.kind, score: entry.points, withdrawn: isWithdrawn },
      best: judgement && moveJson(judgement.best),
      loss: judgement?.loss ?? null,
      basis: judgement?.basis ?? null,
      unknownWords: judgement?.unknownWords ?? [],
      partialRack: judgement?.isPartial ?? true,
      missedBingo: judgement?.missedBingo
        ? { move: makePlay(judgement.missedBingo), score: judgement.missedBingo.points }
        : null,
      grade: judgement?.grade ?? null,
      chances: judgement?.chances ? { before: chances?.[entry.seat][place], ...judgement.chances } : null,
      reasons: judgement?.reasons ?? [],
    })),
    players: namedSummaries(game, review),
    chances,
  };
}

function playedJson(entry: TurnEntry): string {
  if (entry.kind === "play") return makePlay(entry.play);
  return entry.kind === "pass" ? "-" : `-${entry.tiles || entry.count}`;
}
