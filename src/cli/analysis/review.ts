// `plansza words review`: one game turn by turn, or several games summed up for each player.
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { asFault } from "../../core/errors.ts";
import { walk } from "../../node/marking/folders.ts";
import { readGameFile } from "../../node/words-files.ts";
import type { Limits, ParallelAdviser } from "../../words/analysis/parallel/parallel-adviser.ts";
import type { PlayedGame } from "../../words/analysis/review/decisions.ts";
import { DeepeningReview } from "../../words/analysis/review/deepening.ts";
import { checkGameCount, isGameFile } from "../../words/analysis/review/game-files.ts";
import type { Review } from "../../words/analysis/review/review.ts";
import { sumUpReviews } from "../../words/analysis/review/summary.ts";
import type { NamedList } from "../../words/lexicon/lexicon.ts";
import type { GameRecord } from "../../words/notation/gcg.ts";
import { openRecord } from "../../words/notation/open.ts";
import type { ReviewedGame } from "../../words/study/mistakes.ts";
import type { Context } from "../context.ts";
import { addMistakes, offerMistakes } from "../study/mistakes.ts";
import { jsonLine } from "../terminal/text.ts";
import { expandWildcards } from "../wildcards.ts";
import { reviewJson } from "./review-json.ts";
import { drawReview, namedSummaries, summaryLines } from "./review-view.ts";
import { type AnalysisFlags, openVocabulary, readOptions, runStoppable, withAdviser } from "./shared.ts";

interface ReviewFlags extends AnalysisFlags {
  readonly time?: number;
  readonly work?: number;
  /** Whose mistakes to add to the study: one player's, or everybody's. */
  readonly study?: string | true;
}

export async function reviewCommand(context: Context, paths: readonly string[], flags: ReviewFlags): Promise<void> {
  const reviewed = await reviewPaths(context, paths, flags);
  const { study } = flags;
  if (study && reviewed.length > 0) await addMistakes(context, reviewed, study === true ? undefined : study);
}

/** Prints the review of one file, or the summary of any other number, and returns the games that were reviewed. */
export async function reviewPaths(
  context: Context,
  paths: readonly string[],
  flags: ReviewFlags,
): Promise<ReviewedGame[]> {
  const found = await Promise.all(paths.map(filesAt));
  if (paths.length === 1 && found[0][0] === paths[0]) return reviewOne(context, paths[0], flags);
  return reviewMany(context, [...new Set(found.flat())], flags);
}

/** Reviews a game that has just been played, and offers to keep its mistakes for study. */
export async function showReview(
  context: Context,
  adviser: ParallelAdviser,
  game: PlayedGame,
  list: NamedList,
): Promise<void> {
  const review = await runReview(context, adviser, game);
  if (!review) return;
  await drawReview(context, game, review, list);
  await offerMistakes(context, { game, review, list });
}

/** The games in a folder and its subfolders, the files that a pattern matches, or else the path itself. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return expandWildcards(path);
  const files = await walk(path, (name) => !name.startsWith("."));
  return [...files.keys()].filter(isGameFile).map((file) => join(path, file));
}

async function reviewOne(context: Context, file: string, flags: ReviewFlags): Promise<ReviewedGame[]> {
  const { out, err, t } = context;
  const options = await readOptions(context, flags);
  const game = await readGameFile(file, (text) => openRecord(text, options));
  for (const problem of game.problems) err.say(context.describe(problem));
  const vocabulary = await openVocabulary(context, game.rules.tiles, { asked: flags.lexicon, recorded: game.lexicon });
  if (!flags.json) out.say(out.paint.dim(t("analysis.list", { name: vocabulary.name })));

  const limits = limitsOf(flags);
  const review = await withAdviser(vocabulary, flags, (adviser) => {
    if (limits && err.isTerminal && !flags.json) return runDeepening(context, adviser, game, limits);
    return runReview(context, adviser, game, limits);
  });
  if (!review) return [];
  if (flags.json) out.print(jsonLine({ lexicon: vocabulary.name, ...reviewJson(game, review) }));
  else await drawReview(context, game, review, vocabulary);
  if (!flags.json && !limits && review.chances) out.say(out.paint.dim(t("review.notes.deeper")));
  return [{ game, review, list: vocabulary }];
}

function runReview(
  context: Context,
  adviser: ParallelAdviser,
  game: PlayedGame,
  limits?: Limits,
): Promise<Review | undefined> {
  return runStoppable(context, (signal, onProgress) => adviser.review(game, { ...limits, signal, onProgress }));
}

/** Shows the quick summary while a deeper review runs. After Ctrl-C, the turns not reached keep their quick verdict. */
async function runDeepening(
  context: Context,
  adviser: ParallelAdviser,
  game: PlayedGame,
  limits: Limits,
): Promise<Review | undefined> {
  const quick = await runReview(context, adviser, game);
  if (!quick?.turns.length) return quick;
  context.err.say(context.t("review.quick"));
  context.err.print(...summaryLines(context, namedSummaries(game, quick)));
  const review = new DeepeningReview(game, quick);
  await runStoppable(context, (signal, onProgress) => review.deepen(adviser, limits, { signal, onProgress }));
  return review.current.value;
}

/** A file that cannot be reviewed is reported, and the rest go on. Ctrl-C sums up the games that are done. */
async function reviewMany(context: Context, files: readonly string[], flags: ReviewFlags): Promise<ReviewedGame[]> {
  const { out, err, t } = context;
  checkGameCount(files.length);
  const options = await readOptions(context, flags);
  const skipped: { file: string; code: string }[] = [];
  const skip = (file: string, error: unknown): void => {
    const fault = asFault(error);
    err.say(context.describe(fault));
    skipped.push({ file, code: fault.code });
    context.exitStatus = 1;
  };

  // Games with the same letters and list share one adviser, as starting its workers takes longer than a quick review.
  const groups = new Map<string, { file: string; game: GameRecord }[]>();
  for (const file of files) {
    const game = await readGameFile(file, (text) => openRecord(text, options)).catch((error) => skip(file, error));
    if (!game) continue;
    for (const problem of game.problems) err.say(context.describe(problem.inFile(file)));
    const key = `${game.rules.tiles.letters} ${game.lexicon}`;
    groups.set(key, [...(groups.get(key) ?? []), { file, game }]);
  }

  const reviewed: (ReviewedGame & { file: string })[] = [];
  for (const group of groups.values()) {
    const { rules, lexicon: recorded } = group[0].game;
    const vocabulary = await openVocabulary(context, rules.tiles, { asked: flags.lexicon, recorded }).catch((error) => {
      for (const { file } of group) skip(file, asFault(error).inFile(file));
    });
    if (!vocabulary) continue;
    const isDone = await withAdviser(vocabulary, flags, (adviser) =>
      runStoppable(context, async (signal, show) => {
        for (const { file, game } of group) {
          const onProgress = (share: number): void => show((reviewed.length + share) / (files.length - skipped.length));
          const review = await adviser.review(game, { ...limitsOf(flags), signal, onProgress });
          reviewed.push({ file, game, review, list: vocabulary });
        }
        return true;
      }),
    );
    if (!isDone) break;
  }

  reviewed.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file));
  const players = sumUpReviews(reviewed);
  if (flags.json) {
    const games = reviewed.map(({ file, game, list, review }) => ({
      file,
      lexicon: list.name,
      ...reviewJson(game, review),
    }));
    out.print(jsonLine({ games, players, skipped }));
  } else if (reviewed.length > 0) {
    out.print(t("review.games", { count: reviewed.length }), ...summaryLines(context, players));
    out.say(out.paint.dim(`${t("review.notes.loss")}\n${t("review.notes.split")} ${t("review.notes.means")}`));
  }
  return reviewed;
}

function limitsOf({ time, work }: ReviewFlags): Limits | undefined {
  return (time ?? work) === undefined ? undefined : { seconds: time, work };
}
