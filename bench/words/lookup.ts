// How fast a list is searched, and how many of its words have a meaning.
// Usage: npm run bench:lookup -- [POLISH_LIST]      Without a list, the built-in Polish one is searched.

import { Random } from "../../src/core/random.ts";
import { dictionaryFor, loadBuiltIn } from "../../src/node/lexicons/built-in.ts";
import { readWordList } from "../../src/node/lexicons/store.ts";
import type { Lexicon } from "../../src/words/lexicon/lexicon.ts";
import type { WordQuery } from "../../src/words/lexicon/search/query.ts";
import { TILE_SETS } from "../../src/words/rules/tile-sets.ts";
import { processorTime } from "../processor-time.ts";

const LIMIT_MILLISECONDS = 50;
const RUNS = 21;
const PAGE_LENGTH = 50;
/** For the share of a whole list, one word in so many is looked up. */
const SAMPLE_STEP = { en: 1, pl: 101 };

const random = new Random("lookup");
const [file] = process.argv.slice(2);
const builtIn = { en: await loadBuiltIn("en"), pl: await loadBuiltIn("pl") };
const polish = file ? await readWordList(file, (list) => list.compile(TILE_SETS.pl.letters).lexicon) : builtIn.pl;
const eights = polish.search({ length: 8 });

const rack = (size: number): string =>
  random
    .shuffled([...TILE_SETS.pl.all.replaceAll("?", "")])
    .slice(0, size)
    .join("");
const someWord = (): string => {
  const place = random.below(eights.size);
  return eights.slice(place, place + 1)[0];
};

const USUAL: Record<string, () => WordQuery> = {
  "anagram of 7": () => ({ anagram: rack(7) }),
  "anagram of 8, two blanks": () => ({ anagram: `${rack(6)}??` }),
  "within 7": () => ({ within: rack(7) }),
  "within 7, two blanks": () => ({ within: `${rack(5)}??` }),
  "pattern A??B?C??": () => ({ pattern: someWord().replace(/(.)..(.).(.)../, "$1??$2?$3??") }),
  "pattern ABC*": () => ({ pattern: `${someWord().slice(0, 3)}*` }),
  "pattern *ABC": () => ({ pattern: `*${someWord().slice(-3)}` }),
  "pattern *ABC*": () => ({ pattern: `*${someWord().slice(2, 5)}*` }),
  "all threes": () => ({ length: 3 }),
};
const HUGE: typeof USUAL = {
  "all sevens": () => ({ length: 7 }),
  "all eights": () => ({ length: 8 }),
  "every word": () => ({ pattern: "*" }),
};

/** The processor's milliseconds for a search, its count, and its first page with hooks. */
function timeOf(query: WordQuery): number {
  const start = processorTime();
  for (const word of polish.search(query).slice(0, PAGE_LENGTH)) polish.hooks(word);
  return Math.round((processorTime() - start) * 10) / 10;
}

async function coverage(name: string, lexicon: Lexicon, step: number): Promise<object> {
  const dictionary = await dictionaryFor(lexicon.alphabet);
  const share = (words: string[]): string =>
    `${((100 * words.filter((word) => lexicon.define(word, dictionary).meanings.length > 0).length) / words.length).toFixed(1)}%`;
  const sample: string[] = [];
  let place = 0;
  for (const word of lexicon.words()) if (place++ % step === 0) sample.push(word);
  const ofLength = (length: number): string => share(lexicon.search({ length }).slice());
  return { name, twos: ofLength(2), threes: ofLength(3), fours: ofLength(4), all: share(sample) };
}

const rows = Object.entries({ ...USUAL, ...HUGE }).map(([query, make]) => {
  const times = Array.from({ length: RUNS }, () => timeOf(make())).sort((a, b) => a - b);
  return { query, median: times[RUNS >> 1], worst: times[RUNS - 1] };
});
console.log(`Milliseconds to the first page, on ${polish.size} words:`);
console.table(rows);
if (rows.some(({ query, median }) => query in USUAL && median >= LIMIT_MILLISECONDS)) process.exitCode = 1;

console.log("Words with a meaning or, in Polish, a base form:");
console.table([
  await coverage("en", builtIn.en, SAMPLE_STEP.en),
  await coverage("pl", builtIn.pl, SAMPLE_STEP.pl),
  ...(file ? [await coverage(file, polish, SAMPLE_STEP.pl)] : []),
]);
