// A quiz in the terminal: cards and puzzles, one after another.
import { describeDue, describeGuess, describeQuizEnd } from "../../messages/describe-study.ts";
import type { NamedList } from "../../words/lexicon/lexicon.ts";
import type { WordQuery } from "../../words/lexicon/search/query.ts";
import { presetFor } from "../../words/rules/presets.ts";
import { CardAttempt } from "../../words/study/card-attempt.ts";
import { DECKS, type Deck, type DeckName } from "../../words/study/decks.ts";
import type { Card } from "../../words/study/exercise.ts";
import { Quiz } from "../../words/study/quiz.ts";
import { openVocabulary, readOptions } from "../analysis/shared.ts";
import type { Context } from "../context.ts";
import { define, sayMeanings } from "../lexicon/define.ts";
import { ask } from "../questions.ts";
import type { EquipmentFlags } from "../words/play-flags.ts";
import { storeOf } from "../words/word-list.ts";
import { commandOf, type Ending, pause } from "./dialogue.ts";
import { askOwnPuzzle } from "./puzzles.ts";
import { CALENDAR, StudyFile } from "./store.ts";

/** With neither a deck nor a search, it asks what is due. */
export async function quizCommand(
  context: Context,
  name: DeckName | undefined,
  flags: EquipmentFlags & WordQuery,
): Promise<void> {
  const { anagram, within, pattern, length } = flags;
  const deck = { anagram, within, pattern, length, ...(name && DECKS[name]) };
  if (Object.values(deck).some((value) => value !== undefined)) {
    return quizOnSearch(context, await listToStudy(context, flags), deck);
  }
  const store = await StudyFile.open(context);
  return runQuiz(context, store, Quiz.ofDue(store, CALENDAR));
}

export async function quizOnSearch(context: Context, list: NamedList, deck: Deck): Promise<void> {
  const store = await StudyFile.open(context);
  return runQuiz(context, store, Quiz.ofDeck(store, CALENDAR, list, deck), list);
}

export async function listToStudy(context: Context, flags: EquipmentFlags): Promise<NamedList> {
  const { language = context.language, rules } = await readOptions(context, flags);
  return openVocabulary(context, rules?.tiles ?? presetFor(language).tiles, { asked: flags.lexicon });
}

async function runQuiz(context: Context, store: StudyFile, quiz: Quiz, list?: NamedList): Promise<void> {
  const { out, t, language } = context;
  if (quiz.current?.kind === "card") out.say(out.paint.dim(t("study.card.help")));
  for (let exercise = quiz.current; exercise; exercise = quiz.current) {
    out.print("", out.paint.dim(t("study.quiz.place", quiz.place)));
    const ending = await (exercise.kind === "card"
      ? askCard(context, exercise, list)
      : askOwnPuzzle(context, exercise));
    if (ending === "leave") return;
    await (ending === "remove" ? quiz.remove(exercise) : quiz.answer(ending));
    if (ending === "remove") out.say(t("study.quiz.removed"));
    // A board would push the answer off the screen.
    else if (quiz.current?.kind === "puzzle") await pause(context);
  }
  if (quiz.size > 0) out.say(`\n${out.paint.bold(describeQuizEnd(t, quiz))}`);
  out.say(describeDue(t, store.study, CALENDAR, language));
}

async function askCard(context: Context, card: Card, list?: NamedList): Promise<Ending> {
  const { out, t } = context;
  const attempt = new CardAttempt(card);
  const count = card.words.length;
  out.print(`  ${out.paint.bold([...card.letters].join(" "))}`);
  out.say(t("study.card.task", { count }));
  // QUIT and POMOC are words too, and an answer comes before a command.
  const isAnswer = (line: string): boolean => card.words.includes(line.toUpperCase().normalize());
  const helpWords = ["?", "help", "pomoc"].filter((word) => !isAnswer(word));
  while (!attempt.isOver) {
    const prompt = t("study.card.prompt", { number: attempt.found.size + 1, count });
    const line = await ask(context, { prompt, help: [t("study.card.help")], helpWords, read: String });
    const command = isAnswer(line) ? undefined : commandOf(line);
    if (command === "leave" || command === "remove") return command;
    if (command === "answer" || line === "") attempt.giveUp();
    if (command === "hint") out.say(t("study.card.help"));
    for (const guess of command ? [] : attempt.guess(line)) {
      out.say((guess.verdict === "found" ? out.paint.green : out.paint.yellow)(describeGuess(t, guess)));
    }
  }

  // The card holds its words, so a list that is not installed here costs only the meanings.
  const store = storeOf(context);
  const known = list ?? (store.has(card.list) ? { name: card.list, lexicon: await store.load(card.list) } : undefined);
  for (const word of card.words) {
    out.say(attempt.found.has(word) ? out.paint.bold(word) : out.paint.red(`${word} (${t("study.card.missed")})`));
    if (known) sayMeanings(context, (await define(known, [word]))[0]);
  }
  return attempt.grade;
}
