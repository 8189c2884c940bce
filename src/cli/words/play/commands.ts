// What can be typed during a game. The words of both languages are always understood.
import { fold } from "../../../core/text.ts";
import type { table } from "../../../messages/en/table.ts";
import { WordsError } from "../../../words/errors.ts";
import { excerpt } from "../../../words/notation/errors.ts";
import { looksLikePlay, parseTiles } from "../../../words/notation/typed-move.ts";
import { hasChallenges } from "../../../words/rules/rules.ts";
import type { SeatView } from "../../../words/rules/seat-view.ts";
import { columns } from "../../terminal/text.ts";
import { WordsCliError } from "../errors.ts";
import { exportGame, save } from "./files.ts";
import { checkWords, defineWords, giveHint, review, showHistory, showRules, showUnseen } from "./information.ts";
import { endGame, exchange, playWord, resign, tryWord } from "./moves.ts";
import type { TerminalGame } from "./terminal-game.ts";

interface Command {
  /** In the form that `fold` gives. */
  readonly words: readonly string[];
  /** @param rest What was typed after the word. */
  readonly run: (terminal: TerminalGame, rest: string) => unknown;
  /** Without this, a line with more on it is refused: `pass h8` is no pass. */
  readonly takesMore?: true;
  /** Whether it is only for a game in progress. */
  readonly inPlay?: true;
  /** Whether the help lists it. Where it is not listed, it says why it cannot be done. */
  readonly isOffered?: (view: SeatView) => boolean;
}

/** In the order of the help. */
const COMMANDS: Record<keyof typeof table.commands, Command> = {
  across: {
    words: ["across", "a", "poziomo"],
    run: (terminal, rest) => playWord(terminal, rest, "across"),
    takesMore: true,
    inPlay: true,
  },
  down: {
    words: ["down", "d", "pionowo"],
    run: (terminal, rest) => playWord(terminal, rest, "down"),
    takesMore: true,
    inPlay: true,
  },
  exchange: { words: ["exchange", "swap", "wymiana", "wymien"], run: exchange, takesMore: true, inPlay: true },
  pass: { words: ["pass", "pas", "pasuj"], run: (terminal) => terminal.play({ kind: "pass" }), inPlay: true },
  challenge: {
    words: ["challenge", "kwestionuj"],
    run: (terminal) => terminal.play({ kind: "challenge" }),
    inPlay: true,
    isOffered: ({ rules, players }) => hasChallenges(rules, players.length),
  },
  try: { words: ["try", "policz"], run: tryWord, takesMore: true, inPlay: true },
  hint: { words: ["hint", "podpowiedz"], run: giveHint, inPlay: true },
  check: { words: ["check", "sprawdz"], run: checkWords, takesMore: true },
  define: { words: ["define", "meaning", "znaczenie", "definicja"], run: defineWords, takesMore: true },
  shuffle: { words: ["shuffle", "mieszaj", "pomieszaj"], run: (terminal) => terminal.shuffle(), inPlay: true },
  sort: {
    words: ["sort", "rack", "sortuj", "stojak"],
    run: (terminal, tiles) => terminal.arrange(parseTiles(terminal.view.rules, tiles)),
    takesMore: true,
    inPlay: true,
  },
  unseen: { words: ["unseen", "bag", "tiles", "woreczek", "plytki"], run: showUnseen, inPlay: true },
  history: { words: ["history", "historia"], run: showHistory },
  board: { words: ["board", "plansza"], run: (terminal) => terminal.show() },
  rules: { words: ["rules", "zasady"], run: showRules },
  review: { words: ["review", "analiza"], run: review, isOffered: ({ end }) => end !== null },
  undo: { words: ["undo", "cofnij"], run: (terminal) => terminal.undo(), isOffered: ({ rules }) => rules.undo },
  redo: { words: ["redo", "ponow"], run: (terminal) => terminal.redo(), isOffered: ({ rules }) => rules.undo },
  save: { words: ["save", "zapisz"], run: save, takesMore: true, isOffered: ({ rules }) => rules.saving },
  export: { words: ["export", "eksport", "eksportuj"], run: exportGame, takesMore: true },
  resign: { words: ["resign", "poddaj"], run: resign, inPlay: true, isOffered: ({ players }) => players.length > 1 },
  end: { words: ["end", "stop", "koniec", "zakoncz"], run: endGame },
  quit: { words: ["quit", "q", "exit", "wyjdz", "wroc"], run: () => "leave" },
};

/** Carries out a line. The result is `"leave"` if the player leaves the game. */
export async function runCommand(terminal: TerminalGame, line: string): Promise<unknown> {
  const { view, session } = terminal;
  if (line === "" && session.isPaused) return session.setPaused(false);
  if (line === "") return session.isCovered ? terminal.showRack() : terminal.show();

  const [word] = line.split(/\s/, 1);
  const rest = line.slice(word.length).trim();
  const command = Object.values(COMMANDS).find(({ words }) => words.includes(fold(word)));
  if (!command && !looksLikePlay(line)) throw new WordsCliError("unknown-command", { text: excerpt(line) });
  if (view.end && (!command || command.inPlay)) throw new WordsError("game-over");
  if (session.isPaused && (!command || command.inPlay)) throw new WordsCliError("paused");
  if (!command) return playWord(terminal, line);
  if (rest && !command.takesMore) throw new WordsCliError("stands-alone", { word });
  return command.run(terminal, rest);
}

/** What can be typed as the game now stands. */
export function helpLines({ context: { t }, view }: TerminalGame): string[] {
  const offered = (Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]).filter((name) => {
    const { inPlay, isOffered } = COMMANDS[name];
    return (!view.end || (!inPlay && name !== "end")) && (isOffered?.(view) ?? true);
  });
  const rows = offered.map((name) =>
    name === "exchange" && !view.rules.chosenExchange
      ? [t("table.help.exchangeAllTyped"), t("table.help.exchangeAllDoes")]
      : [t(`table.commands.${name}.typed`), t(`table.commands.${name}.does`)],
  );
  if (view.end) return columns(rows);

  // What matters most comes last, as the top of the list scrolls off a short screen.
  const plays = [
    [t("table.help.acrossTyped"), t("table.help.acrossDoes")],
    [t("table.help.downTyped"), t("table.help.downDoes")],
  ];
  return [
    ...columns([...rows, ...plays]),
    t("table.help.word"),
    ...(view.rules.blanks ? [t("table.help.blanks")] : []),
  ];
}
