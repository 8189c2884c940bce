// From a review to the study.
import { fold } from "../../core/text.ts";
import { describeMistakes } from "../../messages/describe-study.ts";
import { StudyError } from "../../words/study/errors.ts";
import { exercisesFor, type Mistakes, mistakesOf, type ReviewedGame } from "../../words/study/mistakes.ts";
import type { Context } from "../context.ts";
import { askYesNo } from "../questions.ts";
import type { Screen } from "../terminal/screen.ts";
import { StudyFile } from "./store.ts";

/** Asks, for each person whose mistakes are not yet in the study, whether to add them. Enter says yes. */
export async function offerMistakes(context: Context, reviewed: ReviewedGame): Promise<void> {
  const { study } = await StudyFile.open(context);
  const wanted: Mistakes[] = [];
  for (const mistakes of mistakesOf(reviewed)) {
    if (exercisesFor(mistakes, study, Date.now()).length === 0) continue;
    const facts = { name: mistakes.name, what: describeMistakes(context.t, mistakes) };
    if (await askYesNo(context, context.t("study.mistakes.offer", facts), true)) wanted.push(mistakes);
  }
  if (wanted.length > 0) await add(context, wanted, context.out);
}

/** Adds the mistakes of one person or of all. It reports on the standard error, where that cannot spoil any JSON. */
export async function addMistakes(context: Context, reviewed: readonly ReviewedGame[], name?: string): Promise<void> {
  const isMeant = (player: { name: string }): boolean => name === undefined || fold(player.name) === fold(name);
  const people = reviewed.flatMap(({ game }) => game.seats).filter(({ bot }) => bot === undefined);
  if (name !== undefined && !people.some(isMeant)) {
    throw new StudyError("no-such-player", { name, names: [...new Set(people.map((seat) => seat.name))].join(", ") });
  }
  const wanted = reviewed.flatMap(mistakesOf).filter(isMeant);
  if (wanted.length > 0) await add(context, wanted, context.err);
  else context.err.say(context.t("study.mistakes.none"));
}

/** Stores the mistakes, and says what each person's come to, over all their games. */
async function add(context: Context, all: readonly Mistakes[], screen: Screen): Promise<void> {
  const { t } = context;
  const store = await StudyFile.open(context);
  await store.write({ exercises: all.flatMap((mistakes) => exercisesFor(mistakes, store.study, Date.now())) });
  for (const name of new Set(all.map((mistakes) => mistakes.name))) {
    const own = all.filter((mistakes) => mistakes.name === name);
    const total = { name, cards: own.flatMap(({ cards }) => cards), puzzles: own.flatMap(({ puzzles }) => puzzles) };
    screen.say(t("study.mistakes.added", { name, what: describeMistakes(t, total) }));
  }
  screen.say(t("study.mistakes.where"));
}
