export const studyApp = {
  about: {
    daily: "One position, the same for everyone",
    search: "Anagrams, patterns and hooks. Any search can be a quiz.",
    progress: "Your results, and the level to play next",
    lesson: "The rules, in three moves",
  },
  newcomer: "New to Words?",
  decks: "Decks",
  practise: "Practise now",
  check: "Check",
  showAnswer: "Answer",
  enterGoesOn: "Press Enter to go on",
  hints: "Hints so far",
  standing: "score {{scores}}",
  more: "Another round",
  toStudy: "Back to Study",
  share: "Share the result",
  mistakes: {
    title: "Learn from this game",
    found: "{{name}}: {{what}} from missed bingos and costly turns.",
    add: "Add to my study",
  },
  charts: { points: "Scoring", loss: "Points lost against the best move", bingos: "Bingos" },
  figures: "{{label}}: {{mean}} on average, and {{last}} in the last game.",
  counted: "A game counts here if exactly one person played in it. Games by link do not count.",
  transfer: {
    title: "Take your study along",
    about:
      "One file holds your cards, puzzles and results, for another browser or for the terminal. Importing merges it in, and loses nothing.",
  },
  storageRefused: "The browser's storage is full or blocked. Export your study before you close this tab.",
};
