import { expect, test } from "vitest";
import { faultOf } from "../../core/testing/faults.ts";
import { playedGameOf } from "../analysis/review/decisions.ts";
import { reviewGame } from "../analysis/review/review.ts";
import { parseAnswer } from "../bots/protocol.ts";
import { makePlay, parsePlay } from "../notation/typed-move.ts";
import { Game } from "../rules/game.ts";
import { PRESETS } from "../rules/presets.ts";
import { emptySnapshot } from "../rules/setup.ts";
import { namedLayout } from "../rules/shapes.ts";
import { viewOf } from "../rules/view.ts";
import { dailyPuzzle } from "./daily.ts";
import { LESSON, lessonPuzzles } from "./lesson.ts";
import { exercisesFor, mistakesOf } from "./mistakes.ts";
import { PuzzleAttempt, puzzleOf } from "./puzzle.ts";
import { Study } from "./study.ts";
import { builtInAdviser } from "./testing/support.ts";

const advisers = { en: builtInAdviser("en"), pl: builtInAdviser("pl") };
const tryIn = (attempt, line) =>
  attempt.try(parseAnswer(viewOf(attempt.game), line), advisers[attempt.puzzle.list].vocabulary.lexicon);

// Players compare their results, so a day's puzzle must stay the same from one release to the next.
test.each([
  ["en", "2027-01-01", "EEGIOPR", "8A PREFIXES"],
  ["pl", "2027-01-01", "AĆEIŁNR", "C3 ŁOIĆ"],
])(
  "the daily puzzle in %s for %s never changes, in whatever order equal plays are found",
  (list, day, rack, answer) => {
    const adviser = advisers[list];
    const puzzle = dailyPuzzle(day, list, adviser);
    const { game, best } = new PuzzleAttempt(puzzle, String);
    expect([game.rack.tiles, makePlay(best.play)]).toEqual([rack, answer]);
    expect(adviser.bestMoves(viewOf(game), 2, "points")[1].points).toBeLessThanOrEqual(best.points - 15);

    const backwards = (view, count, measure) =>
      adviser
        .bestMoves(view, count + 5, measure)
        .reverse()
        .sort((a, b) => b.points - a.points)
        .slice(0, count);
    if (list === "pl")
      expect(dailyPuzzle(day, list, { vocabulary: adviser.vocabulary, bestMoves: backwards })).toEqual(puzzle);
  },
);

test.each(["en", "pl"])("each move of the lesson in %s is good, and the last is a bingo", (list) => {
  const attempts = lessonPuzzles(list).map((puzzle) => new PuzzleAttempt(puzzle, String));
  expect(attempts.map((attempt, step) => tryIn(attempt, LESSON[step][list][1]))).toEqual([
    "solved",
    "solved",
    "solved",
  ]);
  expect(attempts[2].best.play.bonus).toBe(50);
  expect(attempts[2].game.scores).toEqual([attempts[0].best.points + attempts[1].best.points]);
});

test("a puzzle takes any move that is as good, and counts no move that is refused", () => {
  const [puzzle] = lessonPuzzles("en");
  const attempt = new PuzzleAttempt(puzzle, String);
  expect(faultOf(() => tryIn(attempt, "8H TCA")).code).toBe("words.unknown-words");
  expect(["8H AT", "-CAT", "-", "H7 ACT"].map((line) => tryIn(attempt, line))).toEqual([
    "miss",
    "miss",
    "miss",
    "solved",
  ]);
  expect([attempt.grade, makePlay(attempt.answer.play)]).toEqual(["hard", "H7 ACT"]);

  const resumed = new PuzzleAttempt(puzzle, String, ["hint", "miss", "hint", "hint"]);
  resumed.hint();
  expect([resumed.state, resumed.grade, faultOf(() => tryIn(resumed, "8G CAT")).code]).toEqual([
    "shown",
    "wrong",
    "words.game-over",
  ]);
});

test("a puzzle keeps a board of the player's own", () => {
  const rules = { ...PRESETS.english, layout: namedLayout("7x9") };
  const view = viewOf(new Game({ rules, seats: [{ name: "Ala" }], seed: 1 }));
  const [best] = advisers.en.bestMoves(view, 1);
  const attempt = new PuzzleAttempt(puzzleOf(view, "en", [best.move]), String);
  expect([attempt.game.rules.layout.rows, attempt.best.points]).toEqual([rules.layout.rows, best.points]);
});

/** Ala plays a short word from a rack that holds a bingo. */
function mistakesWith(rack, played) {
  const seats = [{ name: "Ala" }, { name: "Bot", bot: "casual" }];
  const start = { ...emptySnapshot(PRESETS.english, 2), racks: [rack, "RETAINS"] };
  const game = new Game({ rules: PRESETS.english, seats, seed: 1, start });
  game.play(parsePlay(game, played));
  game.play({ kind: "pass" });
  const list = { name: "en", lexicon: advisers.en.vocabulary.lexicon };
  return mistakesOf({ game: playedGameOf(game), review: reviewGame(advisers.en, game, { work: 0 }), list });
}

test("an offensive bingo becomes neither a card nor a puzzle", () => {
  expect(advisers.en.vocabulary.lexicon.has("MULATTO")).toBe(true);
  expect(mistakesWith("MULATTO", "8H AT")).toEqual([]);
});

test("a person's missed bingo becomes a card and a puzzle, once", () => {
  const [mistakes, ...others] = mistakesWith("JUKEBOX", "8H BE");
  expect([others, mistakes.cards]).toEqual([
    [],
    [{ kind: "card", list: "en", letters: "BEJKOUX", words: ["JUKEBOX"] }],
  ]);
  expect(new PuzzleAttempt(mistakes.puzzles[0], String).best.play.words[0].text).toBe("JUKEBOX");

  const study = Study.EMPTY.with({ exercises: exercisesFor(mistakes, Study.EMPTY, 1) });
  expect([study.dueBy(2).length, exercisesFor(mistakes, study, 2)]).toEqual([2, []]);
});
