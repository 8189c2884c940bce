// Works out how an entry's program is started: from the teacher's flags, or from the entry's own `run.txt`.
import { existsSync } from "node:fs";
import { lstat, stat } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { isLitter } from "../../marbles/marking/names.ts";
import { FILE_LIMIT } from "../../marbles/notation.ts";
import { readParsed } from "../files.ts";
import { splitCommand } from "../programs/split-command.ts";
import { namesIn } from "./folders.ts";

/** Its first line is a command, and its second, if it has one, the answers to type. */
const OWN_COMMAND = /^run(\.txt){1,2}$/i;

/** How programs are run. The words and the answers may hold `{game}` and `{moves}`. */
export interface RunSettings {
  readonly command: readonly string[];
  /** What is typed into the program, with `\n` for Enter. */
  readonly answers?: string;
  /** Goes before every command, an entry's own too. It is how a run is put in a sandbox. */
  readonly wrapper: readonly string[];
  /** The limit on each run. */
  readonly seconds: number;
}

export interface Launch extends RunSettings {
  /** The folder to run in. */
  readonly cwd: string;
}

/** @throws A `PlanszaError` if the folder cannot be read, or the entry's own command is faulty. */
export async function launchFor(folder: string, settings: RunSettings): Promise<Launch> {
  const names = (await namesIn(folder)).filter((name) => !isLitter(name));
  const own = names.find((name) => OWN_COMMAND.test(name));
  if (own && (await isFile(join(folder, own)))) {
    const ownSettings = await readParsed(join(folder, own), FILE_LIMIT, (text) => parseOwnCommand(text, settings));
    return { ...ownSettings, cwd: folder };
  }

  // An unpacked archive is often a folder with nothing in it but another folder. Go into that one, unless the
  // command names it or it is a link, which could lead round in a circle.
  const isNamed = settings.command.some((word) => !isAbsolute(word) && existsSync(join(folder, word)));
  const inner = join(folder, names[0] ?? "");
  const isWrapped = names.length === 1 && !isNamed && (await lstat(inner)).isDirectory();
  return isWrapped ? launchFor(inner, settings) : { ...settings, cwd: folder };
}

/** The teacher's answers still serve, unless the entry has its own, or `-` for none, or takes file names as arguments. */
function parseOwnCommand(text: string, settings: RunSettings): RunSettings {
  const [line = "", ownAnswers] = text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const takesNone = ownAnswers === "-" || (ownAnswers === undefined && /\{(game|moves)\}/.test(line));
  return {
    ...settings,
    command: splitCommand(line),
    answers: takesNone ? undefined : (ownAnswers ?? settings.answers),
  };
}

export async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}
