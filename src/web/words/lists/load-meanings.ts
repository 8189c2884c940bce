import { meaningsLanguage, spellFor } from "../../../words/lexicon/known-lists.ts";
import type { NamedList } from "../../../words/lexicon/lexicon.ts";
import { type Dictionary, readDictionary } from "../../../words/lexicon/meanings/dictionary.ts";
import type { Definition } from "../../../words/lexicon/meanings/meaning.ts";
import { LookupError } from "../../../words/lexicon/search/query.ts";
import { BUILT_IN_URLS } from "./built-in.ts";
import { downloadList } from "./download.ts";
import { once } from "./once.ts";

const DICTIONARIES = { en: once(() => loadDictionary("en")), pl: once(() => loadDictionary("pl")) };

/** What words mean. The first call for a language fetches its meanings, which then stay for use offline. */
export async function define({ name, lexicon }: NamedList, typed: readonly string[]): Promise<Definition[]> {
  const language = meaningsLanguage(lexicon.alphabet, name);
  const defineAll = (dictionary?: Dictionary): Definition[] =>
    typed.map((word) => lexicon.define(spellFor(name, lexicon.alphabet, word), dictionary));
  try {
    return defineAll(language && (await DICTIONARIES[language]()));
  } catch (error) {
    // The definitions of a player's own list need no network.
    const own = defineAll();
    if (own.some(({ valid, meanings }) => valid && meanings.length === 0)) throw error;
    return own;
  }
}

function loadDictionary(language: keyof typeof BUILT_IN_URLS): Promise<Dictionary> {
  return downloadList(language, BUILT_IN_URLS[language].meanings)
    .then(readDictionary)
    .catch(() => Promise.reject(new LookupError("meanings-unreachable")));
}
