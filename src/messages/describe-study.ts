// The sentences about study and clocks that the terminal and the browser share.
import { penaltyFor } from "../words/online/clocks.ts";
import { listed } from "../words/rules/tiles.ts";
import type { Guess } from "../words/study/card-attempt.ts";
import { type DailyAttempt, stepsOf } from "../words/study/daily.ts";
import { type DeckName, LIKELIEST } from "../words/study/decks.ts";
import type { Mistakes } from "../words/study/mistakes.ts";
import type { Progress } from "../words/study/progress.ts";
import { type PuzzleAttempt, type PuzzleHint, type Step, stateAfter } from "../words/study/puzzle.ts";
import type { Calendar, Quiz } from "../words/study/quiz.ts";
import type { Study } from "../words/study/study.ts";
import { nameMove } from "./describe-analysis.ts";
import { describeHint } from "./hints.ts";
import type { Translate } from "./translator.ts";

const MARKS: Record<Step, string> = { miss: "🟥", hint: "💡", solved: "🟩" };

/** Milliseconds as `12:05`, or in overtime with the penalty so far, as `−1:30 (−20)`. */
export function describeClock(left: number): string {
  const seconds = Math.ceil(Math.abs(left) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return left < 0 ? `−${time} (−${penaltyFor(left)})` : time;
}

export function describeDeck(t: Translate, deck: DeckName): string {
  return t(`study.decks.${deck}`, { count: LIKELIEST });
}

/** How much is due today or, if nothing is, when the next thing will be. */
export function describeDue(t: Translate, study: Study, calendar: Calendar, locale: string): string {
  const count = study.dueBy(calendar.endOfToday()).length;
  if (count > 0) return t("study.quiz.dueCount", { count });
  const [next] = study.dueBy(Number.POSITIVE_INFINITY);
  const date = next && new Intl.DateTimeFormat(locale, { day: "numeric", month: "long" }).format(next.due);
  return `${t("study.quiz.nothingDue")} ${date ? t("study.quiz.nextDue", { date }) : t("study.quiz.empty")}`;
}

/** Names the seats of a puzzle. */
export function puzzleSeats(t: Translate): (seat: number) => string {
  return (seat) => t(seat === 0 ? "study.puzzle.you" : "study.puzzle.rival");
}

export function describeGuess(t: Translate, { word, verdict }: Guess): string {
  return t(`study.card.${verdict}`, { word });
}

export function describePuzzleHint(t: Translate, { best }: PuzzleAttempt, hint: PuzzleHint): string {
  if (hint !== "tiles") return describeHint(t, { best }, hint);
  return best.tiles ? t("study.puzzle.tiles", { tiles: listed(best.tiles) }) : t("study.puzzle.noTiles");
}

/** What came of the last step at a puzzle. There is nothing to say before the first. */
export function describeStep(t: Translate, attempt: PuzzleAttempt): string {
  const { state, steps, hints, tried, answer } = attempt;
  const factsOf = (move: typeof answer): { move: string; points: string } => ({
    move: nameMove(t, move),
    points: t("common.points", { count: move.points }),
  });
  if (state !== "open") return t(`study.puzzle.${state}`, factsOf(answer));
  if (steps.at(-1) === "hint") return describePuzzleHint(t, attempt, hints[hints.length - 1]);
  if (!tried) return "";
  // A move that outscores the answer may be the better one, as the lesson asks for simple words.
  return t(tried.points > answer.points ? "study.puzzle.other" : "study.puzzle.miss", factsOf(tried));
}

/** A result to pass on, with a mark for each try and hint. It gives nothing of the answer away. */
export function describeDaily(t: Translate, attempt: DailyAttempt): string {
  const all = stepsOf(attempt);
  // Attempts on two devices may have been merged, and only the steps up to the first ending count.
  const steps = all.filter((_, place) => stateAfter(all.slice(0, place)) === "open");
  const marks = steps.map((step) => MARKS[step]).join("") + (stateAfter(steps) === "shown" ? "🏳️" : "");
  return t("study.daily.share", { day: attempt.day, list: attempt.list.toUpperCase(), marks });
}

export function describeQuizEnd(t: Translate, { right, size }: Quiz): string {
  return t("study.quiz.end", { right, size });
}

/** As in "2 cards and 1 puzzle". */
export function describeMistakes(t: Translate, { cards, puzzles }: Mistakes): string {
  const parts = [
    cards.length > 0 && t("study.mistakes.cards", { count: cards.length }),
    puzzles.length > 0 && t("study.mistakes.puzzles", { count: puzzles.length }),
  ];
  return parts.filter(Boolean).join(t("study.mistakes.and"));
}

export function describeSuggestion(t: Translate, { suggestion: { level, reason } }: Progress): string {
  return t(`study.progress.suggestion.${reason}`, { level: t(`opponents.names.${level}`) });
}
