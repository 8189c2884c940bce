// Puzzles in the terminal: the daily one, the lesson's, and those from the player's own games.
import { CommonError, orFault, PlanszaError } from "../../core/errors.ts";
import { describeDaily, describePuzzleHint, describeStep, puzzleSeats } from "../../messages/describe-study.ts";
import { everydayWords, loadBuiltIn } from "../../node/lexicons/built-in.ts";
import { Adviser } from "../../words/analysis/adviser.ts";
import { parseAnswer } from "../../words/bots/protocol.ts";
import { BUILT_IN_LISTS, type BuiltInList, builtInListFor } from "../../words/lexicon/known-lists.ts";
import type { NamedList } from "../../words/lexicon/lexicon.ts";
import { excerpt } from "../../words/notation/errors.ts";
import { looksLikePlay } from "../../words/notation/typed-move.ts";
import { seatViewOf } from "../../words/rules/seat-view.ts";
import { viewOf } from "../../words/rules/view.ts";
import { dailyPuzzle, isDay, stepsOf, withStep } from "../../words/study/daily.ts";
import { StudyError } from "../../words/study/errors.ts";
import { LESSON, lessonPuzzles } from "../../words/study/lesson.ts";
import { type Puzzle, PuzzleAttempt, type Step } from "../../words/study/puzzle.ts";
import { readOptions } from "../analysis/shared.ts";
import type { Context } from "../context.ts";
import { sayFirstMeaning } from "../lexicon/define.ts";
import { ask, askYesNo } from "../questions.ts";
import { drawRack } from "../words/drawing/board.ts";
import { drawGame } from "../words/drawing/game.ts";
import { drawWords } from "../words/drawing/turns.ts";
import { WordsCliError } from "../words/errors.ts";
import type { EquipmentFlags } from "../words/play-flags.ts";
import { openWordList } from "../words/word-list.ts";
import { commandOf, type Ending, pause } from "./dialogue.ts";
import { StudyFile } from "./store.ts";

/** How a puzzle is put to the player. */
interface Setting {
  readonly task: string;
  readonly list?: NamedList;
  /** Whether it is in the study, and so can be taken out of it. */
  readonly canRemove?: boolean;
  onStep?(step: Step): Promise<void>;
}

/** It is in the player's language, unless the flags name the other's tiles or list. */
export async function playDaily(context: Context, flags: EquipmentFlags, typedDay?: string): Promise<void> {
  const { out, t } = context;
  const day = typedDay ?? new Date().toISOString().slice(0, 10);
  if (!isDay(day)) throw new StudyError("no-such-day", { day: excerpt(day) });
  const { language = context.language, rules } = await readOptions(context, flags);
  const name = (rules?.tiles && builtInListFor(rules.tiles.letters)) ?? language;
  const list = await builtIn(name);
  const adviser = new Adviser({ lexicon: list.lexicon, everyday: await everydayWords(BUILT_IN_LISTS[name]) });
  const store = await StudyFile.open(context);
  const record = () => store.study.daily(day, name);

  const attempt = new PuzzleAttempt(dailyPuzzle(day, name, adviser), puzzleSeats(t), stepsOf(record()));
  out.print("", out.paint.bold(`${t("study.daily.title")} ${day}`));
  const onStep = (step: Step): Promise<void> => store.keep({ dailies: [withStep(record(), step, Date.now())] });
  if ((await askPuzzle(context, attempt, { task: t("study.daily.task"), list, onStep })) === "leave") return;
  out.print("", `${t("study.daily.result")}:`, describeDaily(t, record()));
  out.say(out.paint.dim(t("study.daily.tomorrow")));
}

export async function learn(context: Context): Promise<void> {
  const { out, t, language } = context;
  const list = await builtIn(language);
  for (const [index, puzzle] of lessonPuzzles(language).entries()) {
    const { name } = LESSON[index];
    const [, move] = LESSON[index][language];
    const task = `${t(`study.lesson.${name}.task`)} ${t("study.lesson.typed", { move })}`;
    out.print("", out.paint.bold(t("study.lesson.step", { number: index + 1, total: LESSON.length })));
    if ((await askPuzzle(context, new PuzzleAttempt(puzzle, puzzleSeats(t)), { task, list })) === "leave") return;
    out.say(out.paint.cyan(t(`study.lesson.${name}.done`)));
    // The next board would push this off the screen.
    if (index < LESSON.length - 1) await pause(context);
  }
}

export async function askOwnPuzzle(context: Context, puzzle: Puzzle): Promise<Ending> {
  const { t } = context;
  const attempt = orFault(() => new PuzzleAttempt(puzzle, puzzleSeats(t)));
  if (attempt instanceof PlanszaError) {
    context.refuse(attempt);
    return (await askYesNo(context, t("study.quiz.askRemove"))) ? "remove" : "leave";
  }
  const list = await openWordList(context, attempt.game.rules.tiles, { recorded: puzzle.list });
  return askPuzzle(context, attempt, { task: t("study.puzzle.task"), list, canRemove: true });
}

async function builtIn(name: BuiltInList): Promise<NamedList> {
  return { name, lexicon: await loadBuiltIn(name) };
}

async function askPuzzle(context: Context, attempt: PuzzleAttempt, setting: Setting): Promise<Ending> {
  const { out, t } = context;
  const { task, list, canRemove } = setting;
  const view = seatViewOf(attempt.game, 0);
  const help = [t("study.puzzle.help"), ...(canRemove ? [t("study.puzzle.helpRemove")] : [])];
  out.print(...drawGame(context, view), "", ...drawRack(context, view.rules, view.rack));
  out.say(task);
  if (attempt.state === "open") out.say(out.paint.dim(help[0]));
  for (const hint of attempt.state === "open" ? attempt.hints : []) out.say(describePuzzleHint(t, attempt, hint));

  while (attempt.state === "open") {
    const read = (line: string): Promise<Ending | undefined> => obey(line, attempt, setting);
    const ending = await ask(context, { prompt: t("study.puzzle.prompt"), help, read });
    if (ending) return ending;
    if (attempt.state === "open") out.say(out.paint.cyan(describeStep(t, attempt)));
  }

  const { play } = attempt.answer;
  out.say((attempt.state === "solved" ? out.paint.green : out.paint.bold)(describeStep(t, attempt)));
  if (play) out.print(...drawWords(context, play));
  if (play && list) await sayFirstMeaning(context, list, play.words[0].text, "  ");
  return attempt.grade;
}

/** Carries out a line. It gives an ending only if the player leaves the puzzle open. */
async function obey(line: string, attempt: PuzzleAttempt, setting: Setting): Promise<Ending | undefined> {
  const { list, canRemove, onStep } = setting;
  const take = async (step: Step): Promise<void> => onStep?.(step);
  const command = commandOf(line);
  if (command === "leave") return "leave";
  if (command === "remove" && canRemove) return "remove";
  if (command === "hint") await take(attempt.hint());
  else if (command === "answer") while (attempt.state === "open") await take(attempt.hint());
  else if (line === "") throw new CommonError("answer-needed");
  else if (!looksLikePlay(line) && !line.startsWith("-"))
    throw new WordsCliError("unknown-command", { text: excerpt(line) });
  else await take(attempt.try(parseAnswer(viewOf(attempt.game), line), list?.lexicon));
  return undefined;
}
