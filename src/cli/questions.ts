// The dialogue's questions. Each is asked until it gets a good answer, and each has help.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { asFault, CommonError } from "../core/errors.ts";
import { fold } from "../core/text.ts";
import type { Context } from "./context.ts";

const ANSWER_LIMIT = 4096;
const HELP_WORDS = ["?", "help", "pomoc"];
const YES_WORDS = ["y", "yes", "t", "tak"];
const NO_WORDS = ["n", "no", "nie"];

export interface Question<Answer> {
  readonly prompt: string;
  /** The lines that say what can be typed. */
  readonly help: readonly string[];
  /** Makes sense of the trimmed line, or throws a `PlanszaError` to have the question asked again. */
  readonly read: (line: string) => Answer | Promise<Answer>;
  /** The line that Enter alone stands for. */
  readonly suggestion?: string;
  /** What calls for help, where the usual words could be answers. */
  readonly helpWords?: readonly string[];
}

export async function ask<Answer>(context: Context, question: Question<Answer>): Promise<Answer> {
  const { out, keyboard, t } = context;
  const { prompt, help, read, suggestion, helpWords = HELP_WORDS } = question;
  const shown = `${out.paint.bold(prompt)}${suggestion === undefined ? "" : ` [${suggestion}]`}: `;

  for (;;) {
    const line = (await keyboard.readLine(shown)).trim();
    try {
      if (line.length > ANSWER_LIMIT) throw new CommonError("answer-too-long", { limit: ANSWER_LIMIT });
      if (!helpWords.includes(fold(line))) return await read(line || (suggestion ?? ""));
      help.forEach((text) => void out.say(text));
      if (suggestion !== undefined) out.say(t("common.ask.defaultHelp", { answer: suggestion }));
    } catch (error) {
      context.refuse(asFault(error));
    }
  }
}

export function askNumber(
  context: Context,
  prompt: string,
  { min, max, suggestion }: { min: number; max: number; suggestion?: number },
): Promise<number> {
  return ask(context, {
    prompt,
    suggestion: suggestion?.toString(),
    help: [context.t("common.ask.numberHelp", { min, max })],
    read(answer: string): number {
      if (answer === "") throw new CommonError("answer-needed");
      const number = /^\d+$/.test(answer) ? Number(answer) : Number.NaN;
      if (number >= min && number <= max) return number;
      throw new CommonError("not-in-range", { answer, min, max });
    },
  });
}

export function askYesNo(context: Context, question: string, suggestion?: boolean): Promise<boolean> {
  const { t } = context;
  return ask(context, {
    prompt: t("common.ask.yesNo", { question }),
    suggestion: suggestion === undefined ? undefined : t(suggestion ? "common.ask.yes" : "common.ask.no"),
    help: [t("common.ask.yesNoHelp")],
    read(answer: string): boolean {
      if (YES_WORDS.includes(fold(answer))) return true;
      if (NO_WORDS.includes(fold(answer))) return false;
      throw new CommonError(answer === "" ? "answer-needed" : "not-a-choice", { answer });
    },
  });
}

export interface Choice<Value> {
  readonly label: string;
  readonly value: Value;
  /** Other answers that pick it, in the form that `fold` gives. */
  readonly aliases?: readonly string[];
}

/** Shows a numbered list, and takes a number, an alias, or the start of a word of just one label. */
export function askChoice<Value>(
  context: Context,
  title: string,
  choices: readonly Choice<Value>[],
  suggestion?: Value,
): Promise<Value> {
  const { out, t } = context;
  const digits = String(choices.length).length;
  const list = choices.map(({ label }, index) => `  ${out.paint.cyan(`${index + 1}`.padStart(digits))}  ${label}`);
  const suggested = choices.findIndex(({ value }) => value === suggestion);
  out.say(`\n${out.paint.bold(title)}`);
  out.print(...list);

  return ask(context, {
    prompt: t("common.ask.choice"),
    suggestion: suggestion === undefined || suggested < 0 ? undefined : String(suggested + 1),
    help: [...list, t("common.ask.choiceHelp")],
    read(answer: string): Value {
      if (answer === "") throw new CommonError("answer-needed");
      const typed = fold(answer);
      const ways = [
        choices.filter(({ aliases }, index) => typed === String(index + 1) || aliases?.includes(typed)),
        choices.filter(({ label }) => /^\D/.test(typed) && ` ${fold(label)}`.includes(` ${typed}`)),
      ];
      const [choice] = ways.find((matches) => matches.length === 1) ?? [];
      if (!choice) throw new CommonError("not-a-choice", { answer });
      return choice.value;
    },
  });
}

/** As `askChoice`, with a last choice to go back, which gives `null`. */
export function askChoiceOrBack<Value>(
  context: Context,
  title: string,
  choices: readonly Choice<Value>[],
  suggestion?: Value,
): Promise<Value | null> {
  const back = { label: context.t("common.menu.back"), value: null };
  return askChoice<Value | null>(context, title, [...choices, back], suggestion);
}

/** Asks for a file until `use` succeeds with it. An empty answer gives up, and returns `undefined`. */
export function askFile<Result>(
  context: Context,
  prompt: string,
  use: (file: string) => Promise<Result>,
): Promise<Result | undefined> {
  return ask(context, {
    prompt,
    help: [context.t("common.ask.fileHelp")],
    read: (answer: string) => (answer === "" ? undefined : use(typedPath(answer))),
  });
}

/** A path as people type, paste or drop it into a terminal: perhaps in quotes, perhaps from `~`. */
export function typedPath(answer: string): string {
  return answer.replace(/^(["'])(.*)\1$/, "$2").replace(/^~(?=[\\/])/, homedir);
}

/** Whether a file may be written: it is new, or the player agrees to replace it. */
export async function mayWrite(context: Context, file: string): Promise<boolean> {
  return !existsSync(file) || askYesNo(context, context.t("common.ask.overwrite", { file }));
}
