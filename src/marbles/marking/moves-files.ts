// Marks an entry that is a folder of moves files: finds each game's file, however it is named, and judges it.
import { asFault, PlanszaError } from "../../core/errors.ts";
import { MarkingError } from "./errors.ts";
import { type NamedGame, readSetup, type TextFile } from "./games.ts";
import { compareNames, depthOf, lastPart, plainName, possibleGames } from "./names.ts";
import { failure, faultOf, judge, type Result, reasonOf } from "./result.ts";

/** Makes a function that tells which of the games a file is named after, if any. */
export function gameFinder(games: readonly NamedGame[]): (file: TextFile) => NamedGame | undefined {
  const byName = new Map([
    ...games.map((game) => [plainName(game.fileName), game] as const),
    ...games.map((game) => [plainName(game.name), game] as const),
  ]);
  return ({ path }) =>
    possibleGames(lastPart(path))
      .map((name) => byName.get(name))
      .find(Boolean);
}

/**
 * A result for each game, in order.
 * @param files All that the entry holds, in subfolders too, with paths from the entry's folder.
 */
export async function markMovesFiles(games: readonly NamedGame[], files: readonly TextFile[]): Promise<Result[]> {
  const findGame = gameFinder(games);
  const named = new Map(games.map((game) => [game, [] as TextFile[]]));
  for (const file of files.toSorted((a, b) => compareNames(a.path, b.path))) {
    const game = findGame(file);
    if (game) named.get(game)?.push(file);
  }
  const results: Result[] = [];
  for (const [game, files] of named) results.push(await markGame(game, files));
  return results;
}

async function markGame(game: NamedGame, named: readonly TextFile[]): Promise<Result> {
  if (named.length === 0) return failure("missing", new MarkingError("no-moves-file"));
  // Students hand the games back along with their answers.
  const answers: TextFile[] = [];
  for (const file of named) if ((await readSetup(file)) instanceof PlanszaError) answers.push(file);
  if (answers.length === 0) return failure("missing", new MarkingError("only-the-game", { file: named[0].path }));

  // A file in a subfolder, such as `old`, gives way to one nearer the top.
  const least = Math.min(...answers.map(({ path }) => depthOf(path)));
  const nearest = answers.filter(({ path }) => depthOf(path) === least);
  const marked = await Promise.all(nearest.map(async (file) => ({ file, result: await markFile(game, file) })));

  // A file with no moves, such as a program's log, gives way to one that has some.
  const [first = marked[0], ...others] = marked.filter(({ result }) => result.moves.length > 0);
  const rival = others.find(({ result }) => result.moves.join() !== first.result.moves.join());
  if (!rival) return first.result;
  return failure("missing", new MarkingError("several-files", { first: first.file.path, second: rival.file.path }));
}

async function markFile({ setup }: NamedGame, file: TextFile): Promise<Result> {
  const result = await file.read().then(
    (text) => judge(setup, text),
    (error) => failure("illegal", asFault(error)),
  );
  const fault = faultOf(result);
  return fault && result.status === "illegal" ? { ...result, reason: reasonOf(fault.inFile(file.path)) } : result;
}
