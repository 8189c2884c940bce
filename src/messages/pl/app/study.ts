import type { Translation } from "../../catalogue.ts";
import type { studyApp as english } from "../../en/app/study.ts";

export const studyApp: Translation<typeof english> = {
  about: {
    daily: "Jedna pozycja, ta sama dla wszystkich",
    search: "Anagramy, wzorce i przedłużki. Z każdego wyszukiwania zrobisz quiz.",
    progress: "Twoje wyniki i poziom na następną partię",
    lesson: "Zasady w trzech ruchach",
  },
  newcomer: "Pierwszy raz?",
  decks: "Talie",
  practise: "Ćwicz teraz",
  check: "Sprawdź",
  showAnswer: "Odpowiedź",
  enterGoesOn: "Naciśnij Enter, aby przejść dalej",
  hints: "Dotychczasowe podpowiedzi",
  standing: "wynik {{scores}}",
  more: "Jeszcze jedna runda",
  toStudy: "Wróć do nauki",
  share: "Udostępnij wynik",
  mistakes: {
    title: "Wnioski z tej partii",
    found: "{{name}}: {{what}} z przeoczonych premii i kosztownych ruchów.",
    add: "Dodaj do nauki",
  },
  charts: { points: "Zdobyte punkty", loss: "Strata do najlepszego ruchu", bingos: "Premie za 7 płytek" },
  figures: "{{label}}: średnio {{mean}}, a w ostatniej partii {{last}}.",
  counted: "Liczą się tu partie, w których grała dokładnie jedna osoba. Partie przez link się nie liczą.",
  transfer: {
    title: "Zabierz naukę ze sobą",
    about:
      "Jeden plik mieści twoje fiszki, zadania i wyniki. Otworzysz go w innej przeglądarce albo w terminalu. Import scala dane i niczego nie gubi.",
  },
  storageRefused: "Pamięć przeglądarki jest pełna albo zablokowana. Wyeksportuj dane nauki, zanim zamkniesz tę kartę.",
};
