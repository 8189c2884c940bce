import type { Translation } from "../catalogue.ts";
import type { words as english } from "../en/words.ts";

export const words: Translation<typeof english> = {
  errors: {
    "no-new-tile": "Trzeba dołożyć na planszę co najmniej jedną płytkę.",
    "not-a-letter": "W tym zestawie płytek nie ma litery „{{letter}}”.",
    "no-such-square": "Nie ma pola {{square}}: plansza sięga od A1 do {{last}}.",
    "off-board": "Słowo „{{word}}” wychodzi poza planszę za polem {{square}}: nie mieści się {{count}} liter.",
    "off-board_one": "Słowo „{{word}}” wychodzi poza planszę za polem {{square}}: nie mieści się ostatnia litera.",
    "off-board_few": "Słowo „{{word}}” wychodzi poza planszę za polem {{square}}: nie mieszczą się {{count}} litery.",
    "on-hole": "Pole {{square}} to dziura w planszy; nie można tam położyć płytki.",
    "square-taken": "Na polu {{square}} leży już płytka.",
    "square-clash": "Na polu {{square}} leży {{there}}, a w słowie wypada tam {{letter}}.",
    "dot-on-empty": "Kropka oznacza literę leżącą na planszy, a pole {{square}} jest puste.",
    "not-in-line": "Płytki muszą leżeć w jednym wierszu albo w jednej kolumnie.",
    gap: "Między płytkami zostaje przerwa na polu {{square}}.",
    "start-uncovered": "Pierwsze słowo musi przechodzić przez pole {{square}}.",
    "not-connected": "Słowo nie łączy się z żadną płytką na planszy.",
    "word-too-short": "Słowo musi mieć co najmniej dwie litery.",
    "tiles-missing": "Na stojaku brakuje płytek: {{letters}}.",
    "tiles-missing_one": "Na stojaku brakuje płytki: {{letters}}.",
    "too-few-blanks": "Na stojaku brakuje liter {{letters}}, a blanków wystarczy tylko na {{held}} z nich.",
    "blanks-missing":
      "Gdy w słowie są wielkie i małe litery, małe ({{letters}}) oznaczają blanki, a na stojaku masz ich {{held}}. Wpisz słowo literami jednej wielkości, a program sam użyje blanków.",
    "blank-unnamed": "Podaj literę, którą ma zastępować blank.",
    "unknown-words": "Tych słów nie ma w słowniku: {{words}}.",
    "unknown-words_one": "Słowa {{words}} nie ma w słowniku.",

    "game-over": "Gra jest już skończona.",
    "not-a-move":
      'To nie jest ruch. Ruch to obiekt, np. {kind: "pass"} albo {kind: "play", tiles: [{row, column, letter}]}.',
    "no-such-seat": "W grze nie ma takiego gracza.",
    "exchange-nothing": "Wybierz co najmniej jedną płytkę do wymiany.",
    "exchange-all-only": "Według tych zasad wymienia się wszystkie płytki naraz.",
    "exchange-bag-low": "Do wymiany potrzeba co najmniej {{min}} płytek w woreczku (teraz: {{left}}).",
    "exchange-limit": "Nie masz już wymian: limit to {{limit}} na gracza.",
    "challenges-off": "W tej grze nie kwestionuje się słów.",
    "nothing-to-challenge": "Nie ma czego kwestionować: ruch można zakwestionować raz, zaraz po jego wykonaniu.",
    "no-lexicon": "Do zakwestionowania ruchu potrzebny jest słownik, a ta gra go nie ma.",
    "last-play-waits":
      "Na planszę trafiły ostatnie płytki rywala. Zakwestionuj ten ruch albo spasuj, aby zakończyć grę.",
    "undo-off": "W tej grze nie można cofać ani ponawiać ruchów.",
    "saving-off": "W tej grze zapisywanie jest wyłączone.",

    "seat-count": "W grze bierze udział od 1 do {{max}} graczy, a nie {{seats}}.",
    "too-few-tiles": "Zestaw ma za mało płytek, by zapełnić stojaki: {{tiles}}, a potrzeba {{needed}}.",
    "too-many-tiles": "Płytek „{{letter}}” jest więcej niż w zestawie.",
    "rack-too-long": "Stojak mieści najwyżej {{max}} płytek, a tu jest ich {{count}}.",
    "position-over": "Jeden z graczy nie ma płytek, a woreczek jest pusty, więc ta gra już się skończyła.",
    "board-size": "Bok planszy ma od {{min}} do {{max}} pól, a ta plansza ma wymiary {{width}}×{{height}}.",
    "board-ragged":
      "Wiersz {{row}} planszy ma długość {{length}}, a pierwszy wiersz {{width}}. Każde pole musi mieć swój znak; zwykłe to kropka.",
    "board-symbol":
      "W wierszu {{row}} planszy jest znak „{{symbol}}”. Pole to jeden ze znaków: . d t q D T Q # 1 2 3 5",
    "board-start":
      "Nie da się zacząć od pola {{square}}: jest dziurą, leży poza planszą albo jest odcięte. Wskaż inne pole startowe.",
    "tile-letter": "„{{letter}}” nie może być płytką: potrzebna jest jedna litera, która ma postać wielką i małą.",
    "tile-repeated": "Płytka „{{letter}}” występuje na liście dwa razy.",
    "tile-figures":
      "Płytka „{{letter}}” musi mieć liczbę sztuk od 0 do {{tiles}} i wartość od 0 do {{points}}. Blank jest wart 0.",
    "tile-set-size": "Zestaw musi mieć choć jedną płytkę z literą, a najwyżej {{letters}} litery i {{tiles}} płytek.",
  },
};
