// The words that a polite bot does not form. Each language has a list of regular expressions with spaces between, and
// a word is offensive if one of them matches all of it. Patterns, unlike a list of words, cover every inflection in
// any word list. A word with a harmless sense too is included if many would think of the other first.
import type { Word } from "../../rules/play.ts";
import type { Rules } from "../../rules/rules.ts";
import { languageOfLetters, type WordLanguage } from "../languages.ts";
import { ENGLISH_OFFENSIVE } from "./en.ts";
import { POLISH_OFFENSIVE } from "./pl.ts";

const PATTERNS: Partial<Record<WordLanguage["code"], RegExp>> = {
  en: anyOf(ENGLISH_OFFENSIVE),
  pl: anyOf(POLISH_OFFENSIVE),
};

/** Whether a word, in any case, is a slur or an obscenity. Only English and Polish have a list. */
export function isOffensive(word: string, language: WordLanguage["code"] | undefined): boolean {
  return (language && PATTERNS[language]?.test(word.toLowerCase())) ?? false;
}

/** Whether any word that a play forms is offensive, its cross-words included. An exchange or a pass forms none. */
export function offends(play: { readonly words: readonly Pick<Word, "text">[] } | null, { tiles }: Rules): boolean {
  const language = languageOfLetters(tiles.letters)?.code;
  return play?.words.some(({ text }) => isOffensive(text, language)) ?? false;
}

function anyOf(patterns: string): RegExp {
  return new RegExp(`^(?:${patterns.trim().split(/\s+/).join("|")})$`);
}
