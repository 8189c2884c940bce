// Finds the games and the entries in one folder that holds them all, as a teacher drops it on the browser app.
//
// Nothing has to be called `games` or `entries`. The games are in the folder whose games the most folders answer,
// and the entries are the largest set of neighbouring folders that answer one game.
import { PlanszaError } from "../../core/errors.ts";
import { MarkingError } from "./errors.ts";
import { type NamedGame, namedGame, readGames, readSetup, type TextFile } from "./games.ts";
import { gameFinder } from "./moves-files.ts";
import { depthOf, isLitter, parentOf } from "./names.ts";

export interface ClassFolder {
  /** The path of the folder that the games were taken from. */
  readonly gamesFolder: string;
  readonly games: readonly NamedGame[];
  /** Each entry's files by its name, with paths from its own folder. */
  readonly entries: ReadonlyMap<string, readonly TextFile[]>;
  /** The paths of the files that lie among the entries. One may be a student's archive that was not unpacked. */
  readonly skipped: readonly string[];
}

/** @param everything Each path starts with a folder. */
export async function readClassFolder(everything: readonly TextFile[]): Promise<ClassFolder> {
  // Step 1. Tell the games from the other files, by reading them all.
  const files = everything.filter(({ path }) => !path.split("/").some(isLitter));
  const gamesIn = new Map<string, NamedGame[]>();
  const others: TextFile[] = [];
  for (const file of files) {
    const setup = await readSetup(file);
    if (setup instanceof PlanszaError) others.push(file);
    else add(gamesIn, parentOf(file.path), namedGame(file, setup));
  }

  // Step 2. Choose the teacher's set of games, and find the files that are named as its games.
  const gamesFolder = chooseGamesFolder(gamesIn, others);
  const findGame = gameFinder(gamesIn.get(gamesFolder) ?? []);
  const answers = new Set(others.filter(findGame));
  const { games } = await readGames(files.filter((file) => parentOf(file.path) === gamesFolder && !answers.has(file)));
  if (answers.size === 0) throw new MarkingError("no-entries");

  // Step 3. Choose the folder of the entries. Each of its subfolders is one, unless it is only there for the games.
  const parent = chooseEntriesFolder([...answers], findGame);
  const entries = new Map<string, TextFile[]>();
  const holdsAnswers = (folder: string): boolean => [...answers].some(({ path }) => path.startsWith(folder));
  for (const file of files.filter(({ path }) => path.startsWith(parent))) {
    const [name, ...rest] = file.path.slice(parent.length).split("/");
    const folder = `${parent}${name}/`;
    if (rest.length === 0 || (gamesFolder.startsWith(folder) && !holdsAnswers(folder))) continue;
    add(entries, name.normalize(), { path: rest.join("/"), read: () => file.read() });
  }
  const strays = others.filter((file) => parentOf(file.path) === parent && !answers.has(file));
  return { gamesFolder, games, entries, skipped: strays.map(({ path }) => path) };
}

/**
 * The folder whose games are answered in the most folders. Students hand in copies of the games, so there are often
 * several. Of those, the teacher's is taken to be the nearest to the top, and then the one with the fewest answers in it.
 */
function chooseGamesFolder(gamesIn: ReadonlyMap<string, NamedGame[]>, others: readonly TextFile[]): string {
  const candidates = Array.from(gamesIn, ([folder, games]) => {
    const answering = others.filter(gameFinder(games)).map(({ path }) => parentOf(path));
    return { folder, reach: new Set(answering).size, own: answering.filter((other) => other === folder).length };
  });
  candidates.sort((a, b) => b.reach - a.reach || depthOf(a.folder) - depthOf(b.folder) || a.own - b.own);
  if (candidates.length === 0) throw new MarkingError("no-games");
  return candidates[0].folder;
}

/** The folder in which the most subfolders answer one game. With a single entry, that is the folder above its files. */
function chooseEntriesFolder(
  answers: readonly TextFile[],
  findGame: (file: TextFile) => NamedGame | undefined,
): string {
  const topFirst = answers.toSorted((a, b) => depthOf(a.path) - depthOf(b.path));
  let best = { folder: parentOf(parentOf(topFirst[0].path)), count: 1 };
  /** For a folder and a game, the subfolders that have an answer to that game somewhere inside. */
  const subfolders = new Map<string, Set<string>>();
  for (const file of topFirst) {
    const game = findGame(file)?.name;
    for (let subfolder = parentOf(file.path); subfolder !== ""; subfolder = parentOf(subfolder)) {
      const folder = parentOf(subfolder);
      const answering = (subfolders.get(folder + game) ?? new Set()).add(subfolder);
      subfolders.set(folder + game, answering);
      if (answering.size > best.count) best = { folder, count: answering.size };
    }
  }
  return best.folder;
}

function add<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key) ?? [];
  group.push(item);
  groups.set(key, group);
}
