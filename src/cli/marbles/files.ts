// The files that the commands and the dialogue read and write.
import { asFault, CommonError } from "../../core/errors.ts";
import { MarblesError } from "../../marbles/errors.ts";
import { Game } from "../../marbles/game.ts";
import { FILE_LIMIT, parseMoves, parseSetup } from "../../marbles/notation.ts";
import type { Setup } from "../../marbles/setup.ts";
import { checkWritable, isSameFile, readParsed, writeFile } from "../../node/files.ts";
import type { Context } from "../context.ts";
import { askFile, mayWrite, typedPath } from "../questions.ts";

/** Opens a game file or a save. */
export function readGame(file: string): Promise<Game> {
  // Loading the reader of saves takes a good part of start-up, which counts against `solve --time`.
  return readParsed(file, FILE_LIMIT, async (text) =>
    text.includes("{") ? (await import("../../marbles/save.ts")).parseGame(text) : new Game(parseSetup(text)),
  );
}

/** Plays a moves file from the start of a game. */
export function readMoves(file: string, setup: Setup): Promise<Game> {
  return readParsed(file, FILE_LIMIT, (text) => new Game(setup, parseMoves(text)));
}

/** Opens a game that has been played: a game file with a moves file, or a save alone. */
export async function readPlayed(gameFile: string, movesFile?: string): Promise<Game> {
  const opened = await readGame(gameFile);
  const game = movesFile === undefined ? opened : await readMoves(movesFile, opened.setup);
  if (game.turns.length === 0) throw new MarblesError("no-moves").inFile(movesFile ?? gameFile);
  return game;
}

/** Throws unless `file` can be written, and is not the `source` that the game was read from. */
export async function checkOutput(file: string, source?: string): Promise<void> {
  if (source !== undefined && (await isSameFile(file, source))) throw new CommonError("file-is-input", { file });
  await checkWritable(file);
}

/** Writes `text` to the file named as `typed` or, failing that, asks for names until one serves. */
export async function offerToWrite(context: Context, prompt: string, text: string, typed = ""): Promise<void> {
  const write = async (file: string): Promise<void> => {
    await checkWritable(file);
    if (!(await mayWrite(context, file))) return offerToWrite(context, prompt, text);
    await writeFile(file, text);
    context.out.say(context.t("common.saves.written", { file }));
  };
  try {
    if (typed !== "") return await write(typedPath(typed));
  } catch (error) {
    context.refuse(asFault(error));
  }
  await askFile(context, prompt, write);
}
