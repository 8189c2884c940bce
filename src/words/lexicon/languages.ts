// The languages that Words can be played in with no file of tiles, and all that depends on them. They have nothing to
// do with the language of the interface, which is in messages/language.ts and only chooses a first game's tiles.
import type { TileSet } from "../rules/tile-set.ts";
import { TILE_SETS } from "../rules/tile-sets.ts";

/** The share of a list that must have German or French letters. An English list has a few, as in CAFÉ. */
const FOREIGN_SHARE = 0.05;

/** SJP.PL's Polish list for word games, which a player can download. */
export const SJP = "sjp";

/** A language as its tiles and word lists know it. */
export interface WordLanguage {
  readonly code: "en" | "pl" | "de" | "fr";
  readonly tiles: TileSet;
  /** The names that players give to its lists, with or without an edition's number. */
  readonly listNames: RegExp;
  /** The list that comes with the program. */
  readonly builtInList?: "en" | "pl";
  /** A fuller list that takes the place of the built-in one, once it is installed. */
  readonly fullList?: string;
  /** Letters of its words that its tiles lack, and that are played without their accents. */
  readonly lostLetters?: string;
}

export const WORD_LANGUAGES: readonly WordLanguage[] = [
  {
    code: "en",
    tiles: TILE_SETS.en,
    listNames: /^(csw|nwl|nswl|twl|otcwl|owl|ospd|sowpods|ecwl|cel|en)\d*$/i,
    builtInList: "en",
  },
  { code: "pl", tiles: TILE_SETS.pl, listNames: /^(osps|sjp|pl)\d*$/i, builtInList: "pl", fullList: SJP },
  { code: "de", tiles: TILE_SETS.de, listNames: /^(rd|de|deutsch|german)\d*$/i, lostLetters: "ẞ" },
  { code: "fr", tiles: TILE_SETS.fr, listNames: /^(fra|ods|fr|french)\d*$/i, lostLetters: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ" },
];

/** The language of a list, if its name shows it. */
export function languageOfList(name = ""): WordLanguage | undefined {
  return WORD_LANGUAGES.find(({ listNames }) => listNames.test(name));
}

/**
 * The language whose built-in tiles have this very array as their `letters`, so never pass a copy. The library's
 * functions take letters and not tiles, as in `store.defaultFor(tiles.letters)`, and English and French both have A to
 * Z: only the array itself says which is meant. A save, a record and a worker all get the built-in `TileSet` back.
 */
export function languageOfBuiltInTiles(letters: readonly string[]): WordLanguage | undefined {
  return WORD_LANGUAGES.find(({ tiles }) => tiles.letters === letters);
}

/** The language of any tiles' letters. Tiles from a file count as English or Polish if they have no other letters. */
export function languageOfLetters(letters: readonly string[]): WordLanguage | undefined {
  const spells = ({ tiles, builtInList }: WordLanguage): boolean =>
    builtInList !== undefined && letters.every((letter) => tiles.hasLetter(letter) || /[A-Z]/.test(letter));
  return languageOfBuiltInTiles(letters) ?? WORD_LANGUAGES.find(spells);
}

/** The language that spells the most of these words, and of equals the first. */
export function languageOfWords(words: readonly string[]): WordLanguage {
  const counts = WORD_LANGUAGES.map(
    (language) => countSpelt(language, words) - (language.lostLetters ? FOREIGN_SHARE * words.length : 0),
  );
  return WORD_LANGUAGES[counts.indexOf(Math.max(...counts))];
}

/** How many of these words, in capitals, are spelt with a language's letters. */
export function countSpelt({ tiles, lostLetters = "" }: WordLanguage, words: readonly string[]): number {
  const pattern = new RegExp(`^[${tiles.letters.join("")}${lostLetters}]+$`);
  return words.filter((word) => pattern.test(word)).length;
}

/** The languages whose tiles have just these letters, in any order. */
export function languagesWithAlphabet(alphabet: readonly string[]): WordLanguage[] {
  return WORD_LANGUAGES.filter(
    ({ tiles }) => alphabet.length === tiles.letters.length && alphabet.every((letter) => tiles.hasLetter(letter)),
  );
}

/** The language of a list with these letters. English and French have the same ones, so its name decides between them. */
export function languageOfLexicon(alphabet: readonly string[], name?: string): WordLanguage | undefined {
  const suited = languagesWithAlphabet(alphabet);
  return suited.find((language) => language === languageOfList(name)) ?? suited[0] ?? languageOfLetters(alphabet);
}

const LIGATURES: Readonly<Record<string, string>> = { Æ: "AE", Œ: "OE", ẞ: "SS" };

/** A text in capitals as German or French is played: a letter that the tiles lack loses its accent, or is spelt out. */
export function withoutAccents(text: string, alphabet: readonly string[]): string {
  return text.replace(/[À-Üẞ\u0152\u0178]/g, (letter) =>
    alphabet.includes(letter) ? letter : (LIGATURES[letter] ?? letter.normalize("NFD")[0]),
  );
}
