// `plansza marbles mark`: marks a class, and gives the marks in the forms that were asked for.
import { asFault, PlanszaError } from "../../core/errors.ts";
import type { Marks } from "../../marbles/marking/marks.ts";
import { makeMarksCsv } from "../../messages/marks/csv.ts";
import { MarksDescriber } from "../../messages/marks/describe.ts";
import { makeMarksPage } from "../../messages/marks/page.ts";
import { translator } from "../../messages/translator.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { writeFile } from "../../node/files.ts";
import { findEntries, readGamesAt } from "../../node/marking/folders.ts";
import { Journal } from "../../node/marking/journal.ts";
import type { RunSettings } from "../../node/marking/launch.ts";
import { Marking } from "../../node/marking/marking.ts";
import { splitCommand } from "../../node/programs/split-command.ts";
import type { Context } from "../context.ts";
import { UsageError } from "../flags.ts";
import { STOP_SIGNALS } from "../host.ts";
import { withProgress } from "../terminal/progress.ts";
import { jsonLine } from "../terminal/text.ts";
import { expandWildcards } from "../wildcards.ts";
import { checkOutput } from "./files.ts";
import { DEFAULT_SECONDS } from "./flags.ts";
import { showMarks } from "./marks-table.ts";

/** As a shell reports Ctrl-C. A script must not take a marking that gave no marks for a success. */
const STOPPED = 130;

interface MarkFlags {
  readonly run?: string;
  readonly answers?: string;
  readonly time?: number;
  readonly csv?: string;
  readonly html?: string;
  readonly json?: boolean;
}

export async function markCommand(
  context: Context,
  gamesPath: string,
  paths: string[],
  flags: MarkFlags,
): Promise<void> {
  const { out, err, t, host, language } = context;
  const run = runSettings(flags, host.env);
  const { games, skipped } = await readGamesAt(gamesPath);
  const found = await findEntries((await Promise.all(paths.map(expandWildcards))).flat(), gamesPath);
  for (const file of [flags.csv, flags.html]) if (file !== undefined) await checkOutput(file, gamesPath);
  for (const file of skipped) err.say(t("marking.progress.notAGame", { file }));
  for (const file of found.skipped) err.say(t("marking.progress.notAFolder", { file }));

  const journal = new Journal(dataFolder(host.env), (fault) =>
    err.say(t("marking.progress.notKept", { reason: context.describe(fault) })),
  );
  const finished = await untilStopped(context, (signal) =>
    withProgress(err, async (show) => {
      const onProgress = (share: number, game: string, entry?: string): void =>
        show(share, t(entry === undefined ? "marking.progress.par" : "marking.progress.run", { game, entry }));
      const marking = new Marking(games, found.entries, { run, journal, signal, onProgress });
      return { marks: await marking.marks(), reused: marking.reused };
    }),
  );
  if (!finished) return;
  const { marks, reused } = finished;
  if (reused > 0) err.say(t("marking.progress.resumed", { count: reused }));

  // The files come first, as a failure of stdout ends the process. If one of them fails, the journal stays, so the
  // same command has the marks again at once. They get a translator that does not escape names for a terminal.
  const describer = new MarksDescriber(marks, translator(language), language);
  const fault = await writeFiles(describer, flags).catch(asFault);
  if (!fault) await journal.clear();
  if (flags.json) out.print(jsonLine(asJson(marks)));
  else showMarks(context, marks);
  if (fault instanceof PlanszaError) throw fault;
}

function runSettings({ run, answers, time }: MarkFlags, env: NodeJS.ProcessEnv): RunSettings | undefined {
  if (run === undefined) {
    if (answers !== undefined) throw new UsageError("missingMandatoryOptionValue", { subject: "--run" });
    return undefined;
  }
  const wrapper = env.PLANSZA_WRAPPER?.trim() ? splitCommand(env.PLANSZA_WRAPPER) : [];
  return { command: splitCommand(run), answers, wrapper, seconds: time ?? DEFAULT_SECONDS };
}

/** Does the work, or returns nothing if Ctrl-C or another signal stops it. */
async function untilStopped<Result>(
  context: Context,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const { host, err, t } = context;
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  for (const name of STOP_SIGNALS) host.on(name, stop);
  try {
    return await work(stopper.signal);
  } catch (error) {
    if (error !== stopper.signal.reason) throw error;
    err.say(t("marking.progress.stopped"));
    context.exitStatus = STOPPED;
    return undefined;
  } finally {
    for (const name of STOP_SIGNALS) host.off(name, stop);
  }
}

async function writeFiles(describer: MarksDescriber, { csv, html }: MarkFlags): Promise<void> {
  if (csv !== undefined) await writeFile(csv, makeMarksCsv(describer));
  if (html !== undefined) await writeFile(html, makeMarksPage(describer));
}

function asJson({ games, entries }: Marks): object {
  return {
    games: games.map(({ name, par }) => ({ name, par: par.score, bound: par.bound })),
    entries: entries.map(({ name, total, rank, results }) => ({
      name,
      total,
      rank,
      results: results.map(({ status, score, seconds }, index) => ({
        game: games[index].name,
        status,
        score,
        seconds,
      })),
    })),
  };
}
