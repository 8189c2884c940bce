// Builds one language's word lists and meanings into dist/lexicons. tools/ready.js runs it for both at once.
//
//   tsx tools/word-lists/build.ts en|pl
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILT_IN_LISTS, type BuiltInList } from "../../src/words/lexicon/known-lists.ts";
import { Lexicon } from "../../src/words/lexicon/lexicon.ts";
import type { DictionaryData } from "../../src/words/lexicon/meanings/dictionary.ts";
import { everydayWords } from "./everyday.ts";
import { englishMeanings, polishMeanings } from "./meanings.ts";
import { NOTICE } from "./notice.ts";
import { englishWords, polishWords } from "./sources.ts";

const FOLDER = "dist/lexicons";

function buildLists(language: BuiltInList, words: Iterable<string>, meanings: (full: Lexicon) => DictionaryData): void {
  const full = Lexicon.build(words, BUILT_IN_LISTS[language]);
  const everyday = Lexicon.build(everydayWords(language, full), full.alphabet);
  writeFileSync(`${FOLDER}/${language}.lexicon`, full.toBytes());
  writeFileSync(`${FOLDER}/${language}-everyday.lexicon`, everyday.toBytes());
  writeFileSync(`${FOLDER}/${language}.meanings`, gzipSync(JSON.stringify(meanings(full))));
}

mkdirSync(FOLDER, { recursive: true });
if (process.argv[2] === "pl") {
  buildLists("pl", polishWords(), polishMeanings);
} else {
  buildLists("en", englishWords(), englishMeanings);
  // The notice covers both languages, and names these two files.
  writeFileSync(`${FOLDER}/NOTICE.txt`, NOTICE);
  for (const file of ["pl-excluded.txt", "pl-added.txt"]) {
    copyFileSync(new URL(file, import.meta.url), `${FOLDER}/${file}`);
  }
}
