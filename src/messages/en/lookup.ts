import type { LookupFault } from "../../words/lexicon/search/query.ts";
import type { Sentences } from "../catalogue.ts";

export const lookup = {
  usage: {
    search: "find words by their letters, with their hooks, the likeliest first",
    define: "say what words mean",
    anagram: "words that use all these letters; ? is a blank",
    within: "words that use some of these letters; ? is a blank",
    pattern: "words that fit this; ? is one letter, and * any number",
    length: "words of this many letters",
  },
  menu: { search: "Search for words", define: "Say what words mean" },
  kinds: {
    anagram: "Anagrams",
    within: "Words within a rack",
    pattern: "Words that fit a pattern",
    length: "Words of one length",
    twos: "Two-letter words",
    threes: "Three-letter words",
  },
  hints: {
    anagram: "A word uses all the letters. Type ? for a blank.",
    within: "A word uses some of the letters. Type ? for a blank.",
    pattern: "Type ? for one letter and * for any number, as in C?T or *ING.",
  },
  letters: "Letters",
  pattern: "Pattern",
  length: "Length",
  found: "Found {{count, number}} words.",
  found_one: "Found {{count}} word.",
  hooksNote: "The likeliest of each length come first. The small letters are hooks: each makes a longer word.",
  more: "Show more of the other {{count, number}}?",
  askQuiz: "Take a quiz on these words?",
  isPattern: "{{word}} is a pattern. To find its words: plansza lexicon search {{name}} --pattern '{{word}}'",
  notInList: "not in the list",
  noMeaning: "in the list, but no meaning is known",
  baseForm: "a base form",
  formOf: "a form of {{base}}",
  from: "from {{base}}: {{sense}}",
  parts: { noun: "noun", verb: "verb", adjective: "adjective", adverb: "adverb" },
  source: "Sources: {{names}}.",
  source_one: "Source: {{names}}.",
  sources: {
    list: "the list itself",
    plansza: "Plansza (model-labelled)",
    wordnet: "WordNet, Princeton University",
    sjp: "SJP.PL",
  },
  errors: {
    "bad-letters": "“{{character}}” is not a tile. Type letters, and ? for a blank.",
    "bad-pattern": "“{{character}}” cannot be in a pattern. Type letters, ? for any one letter and * for any number.",
    "too-long": "A search takes at most {{limit}} characters.",
    "meanings-unreachable":
      "The meanings could not be downloaded. They need the network once, and then work without it.",
  } satisfies Sentences<LookupFault>,
};
