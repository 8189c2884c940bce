// The browser's screen for marking a class. The table's own sentences are in ../marking.ts.
export const appMarking = {
  title: "Mark a class",
  drop: "Drop a folder here that holds the games, and a folder of moves files for each student, like this:",
  dropAnother: "Drop another folder here to mark it.",
  layout: "class/\n  games/  game-01.txt …\n  Anna/   game-01.txt …\n  Jan/    game-01.out …",
  about: "The files do not leave this computer. To mark programs, use “plansza marbles mark” in a terminal.",
  choose: "Choose a folder",
  working: "Marking, and finding par for each game…",
  stop: "Stop",
  source: "The games are from {{folder}}.",
  csv: "Spreadsheet",
  html: "Page with replays",
  fileName: "marks",
  toTable: "Back to the marks",
  par: "Par is {{par}}, and no play can score more than {{bound}}.",
  parIsBest: "Par is {{par}}, the best possible.",
};
