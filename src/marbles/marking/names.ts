// The names of files as people give them: how they are ordered, and which game a moves file's name points to.
import { plainHeading } from "../../core/table.ts";

/** What is put around a game's name to name its moves, as in `game-01.out` or `ruchy_game-01.txt`. */
const ADDED_WORD =
  /^(txt|csv|tsv|dat|out(put)?|moves?|ans(wers?)?|sol(ution)?|res(ults?)?|ruchy|wyniki?|odp(owiedz)?|rozwiazanie)$/;

/** What systems and tools leave among a person's files. */
const LITTER = /^(\..+|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$/i;

/** Orders names as a person would: `game-2` before `game-10`, and `Łucja` between `Lena` and `Marek`. */
export const compareNames: (first: string, second: string) => number = new Intl.Collator("pl", { numeric: true })
  .compare;

export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

/** The last part of a path whose parts are joined by `/`. */
export function lastPart(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The folder that a file or a folder is in. A folder's path ends with `/`, and the top's is empty. */
export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
}

export function depthOf(path: string): number {
  return path.split("/").length;
}

/** The ending of a file's name with its dot, such as `.txt`, or nothing. `level-1.5` has none. */
export function endingOf(fileName: string): string {
  return /(?<=.)\.[a-z]\w*$/i.exec(fileName)?.[0] ?? "";
}

/** A name without case, accents, punctuation or leading zeros, so that `Game_01` and `game 1` are both `game 1`. */
export function plainName(name: string): string {
  const words = plainHeading(name).match(/\d+|[^\d ]+/g) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d)/, "")).join(" ");
}

/**
 * The plain names of the games that a file may be named after, the closest first. For `moves_Game-01.txt` they are
 * `moves game 1 txt`, `moves game 1` and `game 1`.
 */
export function possibleGames(fileName: string): string[] {
  // A browser numbers a file that is downloaded again: `game-01 (2).txt`.
  return [fileName, fileName.replace(/ ?\(\d+\)/, "")].flatMap((name) => {
    const words = plainName(name).split(" ");
    const names = [words.join(" ")];
    while (words.length > 0) {
      if (ADDED_WORD.test(words[words.length - 1])) words.pop();
      else if (ADDED_WORD.test(words[0])) words.shift();
      else break;
      names.push(words.join(" "));
    }
    return names;
  });
}
