import type { Translation } from "../../catalogue.ts";
import type { appMarking as english } from "../../en/app/marking.ts";

export const appMarking: Translation<typeof english> = {
  title: "Oceń klasę",
  drop: "Upuść tu folder, w którym są gry i po jednym folderze z ruchami na ucznia, na przykład:",
  dropAnother: "Upuść tu kolejny folder, żeby go ocenić.",
  layout: "klasa/\n  gry/   game-01.txt …\n  Anna/  game-01.txt …\n  Jan/   game-01.out …",
  about: "Pliki nie opuszczają tego komputera. Programy ocenisz w terminalu, poleceniem „plansza marbles mark”.",
  choose: "Wybierz folder",
  working: "Trwa ocenianie, a komputer rozgrywa każdą z gier…",
  stop: "Przerwij",
  source: "Gry pochodzą z folderu {{folder}}.",
  csv: "Arkusz",
  html: "Strona z powtórkami",
  fileName: "wyniki",
  toTable: "Wróć do wyników",
  par: "Wynik komputera to {{par}}, a więcej niż {{bound}} zdobyć się nie da.",
  parIsBest: "Wynik komputera to {{par}}, najlepszy możliwy.",
};
