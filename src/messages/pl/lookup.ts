import type { Translation } from "../catalogue.ts";
import type { lookup as english } from "../en/lookup.ts";

export const lookup: Translation<typeof english> = {
  usage: {
    search: "wyszukaj słowa według liter, z przedłużkami, od najbardziej prawdopodobnych",
    define: "objaśnij słowa",
    anagram: "słowa ze wszystkich tych liter; ? to blank",
    within: "słowa z niektórych z tych liter; ? to blank",
    pattern: "słowa pasujące do wzorca; ? to jedna litera, a * dowolnie wiele",
    length: "słowa o tylu literach",
  },
  menu: { search: "Wyszukaj słowa", define: "Objaśnij słowa" },
  kinds: {
    anagram: "Anagramy",
    within: "Słowa z liter na stojaku",
    pattern: "Słowa według wzorca",
    length: "Słowa o danej długości",
    twos: "Dwuliterówki",
    threes: "Trzyliterówki",
  },
  hints: {
    anagram: "Słowo składa się ze wszystkich liter. Blank to ?.",
    within: "Słowo składa się z niektórych liter. Blank to ?.",
    pattern: "Wpisz ? za jedną literę, a * za dowolnie wiele, np. K?T albo *OŚĆ.",
  },
  letters: "Litery",
  pattern: "Wzorzec",
  length: "Długość",
  found: "Znaleziono {{count, number}} słów.",
  found_one: "Znaleziono {{count}} słowo.",
  found_few: "Znaleziono {{count, number}} słowa.",
  hooksNote: "Słowa każdej długości są podane od najbardziej prawdopodobnych. Małe litery to przedłużki.",
  more: "Pokazać kolejne (zostało: {{count, number}})?",
  askQuiz: "Zrobić quiz z tych słów?",
  isPattern: "{{word}} to wzorzec. Pasujące słowa znajdzie: plansza lexicon search {{name}} --pattern '{{word}}'",
  notInList: "nie ma w słowniku",
  noMeaning: "jest w słowniku, ale brak objaśnienia",
  baseForm: "forma podstawowa",
  formOf: "forma słowa {{base}}",
  from: "od {{base}}: {{sense}}",
  parts: { noun: "rzeczownik", verb: "czasownik", adjective: "przymiotnik", adverb: "przysłówek" },
  source: "Źródła: {{names}}.",
  source_one: "Źródło: {{names}}.",
  sources: {
    list: "sam słownik",
    plansza: "Plansza (objaśnienia napisane przez model językowy)",
    wordnet: "WordNet, Uniwersytet Princeton",
    sjp: "SJP.PL",
  },
  errors: {
    "bad-letters": "„{{character}}” nie jest płytką. Wpisz litery, a zamiast blanka ?.",
    "bad-pattern":
      "Wzorzec nie może zawierać „{{character}}”. Wpisz litery, ? za jedną dowolną, a * za dowolnie wiele.",
    "too-long": "Zapytanie może mieć najwyżej {{limit}} znaków.",
    "meanings-unreachable": "Nie udało się pobrać objaśnień. Sieć jest potrzebna tylko raz, potem działają bez niej.",
  },
};
