// Play by the computer, as a command and from the menu.
import { asFault } from "../../core/errors.ts";
import { Game } from "../../marbles/game.ts";
import { makeMoves } from "../../marbles/notation.ts";
import type { Setup } from "../../marbles/setup.ts";
import type { Solution } from "../../marbles/solver/solve.ts";
import { writeFile } from "../../node/files.ts";
import { solveWithWork } from "../../node/marbles-solver.ts";
import type { Context } from "../context.ts";
import { UsageError } from "../flags.ts";
import { askFile, mayWrite } from "../questions.ts";
import { withProgress } from "../terminal/progress.ts";
import { jsonLine } from "../terminal/text.ts";
import { checkOutput, offerToWrite, readGame } from "./files.ts";
import { DEFAULT_SECONDS, type SearchFlags } from "./flags.ts";
import { describeProof, listMoves } from "./show.ts";
import { withSolver } from "./with-solver.ts";

interface SolveFlags extends SearchFlags {
  readonly output?: string;
  readonly work?: number;
  readonly seed?: string;
}

/** `plansza marbles solve`. Without a file to write, the moves alone go to stdout, so that it can be redirected. */
export async function solveCommand(
  context: Context,
  gameFile: string,
  { output, time = DEFAULT_SECONDS, threads, work, seed, json }: SolveFlags,
): Promise<void> {
  const { out, err, t, host, keyboard } = context;
  // A search against the clock never repeats, so a seed would promise what it cannot keep.
  if (seed !== undefined && work === undefined) {
    throw new UsageError("missingMandatoryOptionValue", { subject: "--work" });
  }
  const { setup } = await readGame(gameFile);
  if (output !== undefined) await checkOutput(output, gameFile);

  const write = async (solution: Solution): Promise<void> => {
    const { score, moves, optimal, bound } = solution;
    try {
      if (output !== undefined) await writeFile(output, makeMoves(moves));
    } finally {
      // The file comes first, as a failure of stdout ends the process. Either way, the other has the moves.
      if (json) out.print(jsonLine({ score, moves, optimal, bound }));
      else if (output === undefined) out.stream.write(makeMoves(moves));
    }
    if (!json) (output === undefined ? err : out).say(describe(context, solution));
  };

  // The writing is inside, where a second Ctrl-C cannot end the process.
  if (work === undefined) {
    const seconds = searchSeconds(time, host.uptime(), setup);
    return withSolver(context, { seconds, threads }, (solver) => solver(setup).then(write));
  }
  return keyboard.interruptible((signal) =>
    withProgress(err, (show) => {
      const onProgress = (share: number, score: number): void => show(share, t("marblesCli.solve.progress", { score }));
      return solveWithWork(setup, { work, seed, signal, onProgress });
    }).then(write),
  );
}

/** Asks where the moves should go, finds them, and returns the game that they make. */
export async function computerPlays(context: Context, setup: Setup, source?: string): Promise<Game | undefined> {
  const { out, t } = context;
  const prompt = t("marblesCli.files.writeMoves");
  const file = await askFile(context, prompt, async (file) => {
    await checkOutput(file, source);
    return file;
  });
  if (file === undefined) return undefined;
  if (!(await mayWrite(context, file))) return computerPlays(context, setup, source);

  const solution = await withSolver(context, { seconds: searchSeconds(DEFAULT_SECONDS, 0, setup) }, (solver) =>
    solver(setup),
  );
  const text = makeMoves(solution.moves);
  out.say(describe(context, solution));
  out.say(t("marblesCli.solve.moves", { moves: listMoves(solution.moves) }));
  try {
    await writeFile(file, text);
    out.say(t("common.saves.written", { file }));
  } catch (error) {
    context.refuse(asFault(error));
    await offerToWrite(context, prompt, text);
  }
  return new Game(setup, solution.moves);
}

/**
 * How long the search may run for the process to end within `limit` seconds. Stopping the threads,
 * writing and exiting take longer with a long pool and on a busy machine, which a slow start gives away.
 */
export function searchSeconds(limit: number, uptime: number, { pool }: Setup): number {
  const margin = 0.04 + Math.min(0.03 * limit, 0.5) + 0.3 * uptime + pool.length / 400_000;
  return Math.max(limit - uptime - margin, 0);
}

function describe(context: Context, solution: Solution): string {
  return `${context.t("marblesCli.solve.score", { count: solution.score })} ${describeProof(context, solution)}`;
}
