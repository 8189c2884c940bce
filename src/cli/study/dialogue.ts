// What the asking of cards and of puzzles has in common.
import { fold } from "../../core/text.ts";
import type { Grade } from "../../words/study/exercise.ts";
import type { Context } from "../context.ts";

/** How a question ends: with an answer, or with the wish to drop it or to stop. */
export type Ending = Grade | "remove" | "leave";

/** In the form that `fold` gives. The words of both languages are always understood. */
const COMMANDS = {
  hint: ["hint", "podpowiedz"],
  answer: ["answer", "odpowiedz", "rozwiazanie"],
  remove: ["remove", "usun"],
  leave: ["quit", "q", "exit", "koniec", "wyjdz", "wroc"],
};

type Command = keyof typeof COMMANDS;

export function commandOf(line: string): Command | undefined {
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].includes(fold(line)));
}

/** Waits for Enter, on a terminal alone. */
export async function pause(context: Context): Promise<void> {
  if (context.out.isTerminal) await context.keyboard.readLine(context.out.paint.dim(context.t("study.quiz.pause")));
}
