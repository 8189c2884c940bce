// The menu of Study, and the moving of study data to and from files.

import { describeDeck, describeDue } from "../../messages/describe-study.ts";
import { writeFile } from "../../node/files.ts";
import { DECK_NAMES, DECKS, type Deck } from "../../words/study/decks.ts";
import { makeStudyFile } from "../../words/study/study-file.ts";
import type { Context } from "../context.ts";
import { askQuery } from "../lexicon/menu.ts";
import { runMenu } from "../menu.ts";
import { askChoiceOrBack, askFile, type Choice, mayWrite } from "../questions.ts";
import type { EquipmentFlags } from "../words/play-flags.ts";
import { openCaughtUp, showProgress } from "./progress.ts";
import { learn, playDaily } from "./puzzles.ts";
import { listToStudy, quizCommand, quizOnSearch } from "./quiz.ts";
import { CALENDAR, readStudyFile, StudyFile } from "./store.ts";

interface StudyFlags extends EquipmentFlags {
  readonly import?: string;
  readonly export?: string;
}

export async function studyCommand(context: Context, flags: StudyFlags): Promise<void> {
  if (flags.import !== undefined) await importStudy(context, flags.import);
  if (flags.export !== undefined) await exportStudy(context, flags.export);
  if ((flags.import ?? flags.export) === undefined) await studyMenu(context, flags);
}

export function studyMenu(context: Context, flags: EquipmentFlags): Promise<void> {
  const { t, language } = context;
  const withFile = (use: (file: string) => Promise<unknown>) => () => askFile(context, t("table.menu.file"), use);
  return runMenu(context, async () => ({
    title: `${t("study.title")}. ${describeDue(t, (await StudyFile.open(context)).study, CALENDAR, language)}`,
    entries: [
      { label: t("study.quiz.due"), value: () => quizCommand(context, undefined, flags) },
      { label: t("study.daily.title"), value: () => playDaily(context, flags) },
      { label: t("study.quiz.onWords"), value: () => askDeck(context, flags) },
      { label: t("study.progress.title"), value: () => showProgress(context, {}) },
      { label: t("study.lesson.title"), value: () => learn(context) },
      {
        label: t("study.transfer.export"),
        value: withFile(async (file) => (await mayWrite(context, file)) && exportStudy(context, file)),
      },
      { label: t("study.transfer.import"), value: withFile((file) => importStudy(context, file)) },
    ],
    leave: t("common.menu.back"),
  }));
}

async function askDeck(context: Context, flags: EquipmentFlags): Promise<void> {
  const { t } = context;
  const choices: Choice<Deck | "search">[] = [
    ...DECK_NAMES.map((name) => ({ label: describeDeck(t, name), value: DECKS[name] })),
    { label: t("study.quiz.onSearch"), value: "search" },
  ];
  const chosen = await askChoiceOrBack(context, t("study.quiz.whichWords"), choices);
  const deck = chosen === "search" ? await askQuery(context) : chosen;
  if (deck) await quizOnSearch(context, await listToStudy(context, flags), deck);
}

async function importStudy(context: Context, file: string): Promise<void> {
  const store = await StudyFile.open(context);
  const before = store.study;
  await store.write(await readStudyFile(file));
  context.out.say(context.t("study.transfer.merged", store.study.changesSince(before)));
}

/** The saves stay here, so the games are reviewed before their results leave. */
async function exportStudy(context: Context, file: string): Promise<void> {
  await writeFile(file, makeStudyFile((await openCaughtUp(context)).study));
  context.out.say(context.t("common.saves.written", { file }));
}
