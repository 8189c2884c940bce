// What there is to learn from a review: a card for each missed bingo, and a puzzle for each costly turn.
import type { RatedMove } from "../analysis/rated-move.ts";
import { decisionsOf, type PlayedGame } from "../analysis/review/decisions.ts";
import { isCostly } from "../analysis/review/grade.ts";
import type { Judgement, Review } from "../analysis/review/review.ts";
import type { NamedList } from "../lexicon/lexicon.ts";
import { offends } from "../lexicon/offensive/offensive.ts";
import { sameData } from "../notation/rules-data.ts";
import type { Move } from "../rules/move.ts";
import { RACK_SIZE } from "../rules/rules.ts";
import type { View } from "../rules/view.ts";
import { type Card, cardFor, type Exercise, keyOf, newExercise } from "./exercise.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";
import type { Study } from "./study.ts";

/** Moves whose equities are this close count as equally good. */
const TOLERANCE = 2;

export interface ReviewedGame {
  readonly game: PlayedGame;
  readonly review: Review;
  /** The list that judged it. */
  readonly list: NamedList;
}

/** What one player can learn from a game. */
export interface Mistakes {
  readonly name: string;
  readonly cards: readonly Card[];
  readonly puzzles: readonly Puzzle[];
}

/** The mistakes of each person who made any. A record does not say who is a bot, so all its players count. */
export function mistakesOf({ game, review, list }: ReviewedGame): Mistakes[] {
  const decisions = decisionsOf(game);
  return game.seats.flatMap(({ name, bot }, seat) => {
    // A bingo that was missed on one turn may be missed again on the next.
    const cards = new Map<string, Card>();
    const puzzles: Puzzle[] = [];
    for (const [turn, { entry, judgement }] of review.turns.entries()) {
      const { view } = decisions[turn];
      if (bot !== undefined || entry.seat !== seat || !judgement || !view) continue;
      const card = judgement.missedBingo && cardFor(judgement.missedBingo.words[0].text, list);
      // Nobody chose these exercises, so none may ask for an offensive word.
      if (card && !offends({ words: card.words.map((text) => ({ text })) }, game.rules)) cards.set(keyOf(card), card);
      if (isCostly(judgement) && !judgement.best.isOffensive) {
        puzzles.push(puzzleOf(view, list.name, solutionsOf(judgement, view)));
      }
    }
    return cards.size + puzzles.length > 0 ? [{ name, cards: [...cards.values()], puzzles }] : [];
  });
}

/** The best move, and those of about its equity. But equity says little late in a game, or if it missed the mistake. */
function solutionsOf({ best, played, topMoves }: Judgement, { bagSize }: View): Move[] {
  const isClose = ({ equity }: RatedMove): boolean => equity >= best.equity - TOLERANCE;
  const others = bagSize > RACK_SIZE && played && !isClose(played) ? topMoves.filter(isClose) : [];
  return [best.move, ...others.map(({ move }) => move).filter((move) => !sameData(move, best.move))];
}

/** Exercises for those of the mistakes that a study has never had. */
export function exercisesFor({ cards, puzzles }: Mistakes, study: Study, now: number): Exercise[] {
  return [...cards, ...puzzles].filter((each) => !study.find(each)).map((each) => newExercise(each, now));
}
