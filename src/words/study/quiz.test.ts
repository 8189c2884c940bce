import { expect, test } from "vitest";
import { faultOf } from "../../core/testing/faults.ts";
import { Lexicon } from "../lexicon/lexicon.ts";
import { TILE_SETS } from "../rules/tile-sets.ts";
import { CardAttempt } from "./card-attempt.ts";
import { cardFor } from "./exercise.ts";
import { Quiz } from "./quiz.ts";
import { MemoryStore } from "./testing/support.ts";

const DAY = 86_400_000;
const list = {
  name: "pets",
  lexicon: Lexicon.build(["ŻÓŁW", "KOT", "KTO", "TOK", "OSA", "LIS"], TILE_SETS.pl.letters),
};
const evening = (day) => ({ now: () => (day + 0.9) * DAY, endOfToday: () => (day + 1) * DAY });

async function answerAll(quiz, grades = []) {
  const asked = [];
  while (quiz.current) {
    asked.push(quiz.current.letters);
    await quiz.answer(grades.shift() ?? "right");
  }
  return asked;
}

test("a deck asks the likeliest cards first, repeats a wrong one, and is due the next morning", async () => {
  const store = new MemoryStore();
  const quiz = Quiz.ofDeck(store, evening(0), list, { length: 3 });
  expect(await answerAll(quiz, ["wrong", "hard"])).toEqual(["AOS", "ILS", "KOT", "AOS"]);
  expect([quiz.right, quiz.size, store.study.exercises[0].answers.length]).toEqual([1, 3, 1]);
  expect(Quiz.ofDue(store, evening(0)).size).toBe(0);
  expect(Quiz.ofDue(store, { ...evening(1), now: () => 1.2 * DAY }).size).toBe(3);
});

test("a deck goes on with what is new, keeps to its limit, and can be practised ahead", async () => {
  const store = new MemoryStore();
  const ask = (day, deck) => answerAll(Quiz.ofDeck(store, evening(day), list, deck));
  expect(await ask(0, { length: 3, limit: 1 })).toEqual(["AOS"]);
  expect(await ask(0, { pattern: "*S*" })).toEqual(["ILS"]);
  expect(await ask(1, { length: 3 })).toEqual(["AOS", "ILS", "KOT"]);
  expect(await ask(1, { anagram: "?ot" })).toEqual(["KOT"]);
  expect(faultOf(() => ask(1, { length: 9 })).code).toBe("study.no-words");
});

test("a card that is removed is not due again", async () => {
  const store = new MemoryStore();
  const quiz = Quiz.ofDeck(store, evening(0), list, { length: 4 });
  const card = quiz.current;
  await quiz.answer("wrong");
  await quiz.remove(card);
  expect([quiz.current, Quiz.ofDue(store, evening(9)).size]).toEqual([undefined, 0]);
});

test("a deck leaves out a removed card, which only a search for nothing else brings back", async () => {
  const store = new MemoryStore();
  const quizOn = (deck) => Quiz.ofDeck(store, evening(0), list, deck);
  const first = quizOn({ length: 3 });
  await first.remove(first.current);
  expect(await answerAll(quizOn({ length: 3 }))).toEqual(["ILS", "KOT"]);
  expect(await answerAll(Quiz.ofDeck(store, evening(1), list, { anagram: "osa" }))).toEqual(["AOS"]);
  expect(Quiz.ofDue(store, evening(9)).size).toBe(3);
});

test("a wrong answer moves the count on, and makes the quiz one question longer", async () => {
  const quiz = Quiz.ofDeck(new MemoryStore(), evening(0), list, { length: 3 });
  await quiz.answer("wrong");
  expect(quiz.place).toEqual({ number: 2, size: 4 });
});

test("a card takes words as people type them, and only a phony spoils its grade", () => {
  const attempt = new CardAttempt(cardFor("tOk", list));
  const verdicts = (line) => attempt.guess(line).map(({ verdict }) => verdict);
  expect(verdicts(" kot,Kto  kot koty")).toEqual(["found", "found", "repeated", "other-letters"]);
  expect([attempt.isOver, attempt.grade]).toEqual([false, "wrong"]);
  expect([verdicts("otk tok"), attempt.isOver, attempt.grade]).toEqual([["phony", "found"], true, "hard"]);

  const accents = new CardAttempt(cardFor("ŻÓŁW", list));
  accents.guess("żółw".normalize("NFD"));
  expect([accents.card.letters, accents.grade]).toEqual(["ŁÓWŻ", "right"]);
});
