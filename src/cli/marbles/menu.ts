import { Coach } from "../../marbles/coach.ts";
import { MarblesError } from "../../marbles/errors.ts";
import { Game } from "../../marbles/game.ts";
import { makeSetup } from "../../marbles/notation.ts";
import { askSavedGame, readAutosave } from "../autosave.ts";
import type { Context } from "../context.ts";
import { type Menu, runMenu } from "../menu.ts";
import { askChoice, askFile } from "../questions.ts";
import { offerToWrite, readGame, readMoves } from "./files.ts";
import { askRandomGame } from "./new.ts";
import { replay } from "./replay.ts";
import { reviewGame } from "./review.ts";
import { showPosition, showRules } from "./show.ts";
import { computerPlays } from "./solve.ts";
import { TerminalGame } from "./terminal-game.ts";

/** `plansza marbles` */
export function marblesMenu(context: Context): Promise<void> {
  const marbles = new MarblesMenu(context);
  return runMenu(context, () => marbles.menu());
}

/** `plansza marbles play` */
export async function playCommand(context: Context, file?: string): Promise<void> {
  await (file === undefined ? new MarblesMenu(context).play() : (await openTerminalGame(context, file)).run());
}

async function openTerminalGame(context: Context, source: string): Promise<TerminalGame> {
  const kept = await readAutosave(context, "marbles", source);
  return new TerminalGame(context, await readGame(source), { source, kept });
}

/** The menu, and the game that its entries act on: the one last made, opened or resumed. */
class MarblesMenu {
  readonly #context: Context;
  #terminal?: TerminalGame;
  /** That game as it was last played, by the person or the computer. */
  #played?: Game;

  constructor(context: Context) {
    this.#context = context;
  }

  menu(): Menu {
    const context = this.#context;
    const { t } = context;
    const { board, pool } = this.#terminal?.game.setup ?? {};
    const actions = {
      random: () => this.#makeRandom().then(() => this.#show()),
      open: () => this.#open().then((opened) => opened && this.#show()),
      play: () => this.play(),
      computer: () => this.#letComputerPlay(),
      resume: () => this.#resume(),
      review: () => this.#study((game) => reviewGame(context, game, new Coach(game))),
      replay: () => this.#study((game) => replay(context, game)),
      write: () => this.#writeGame(),
      rules: () => showRules(context),
    };
    return {
      title:
        board && pool
          ? t("marblesCli.menu.withGame", { board: board.length, pool: pool.length })
          : t("common.menu.marbles"),
      entries: Object.entries(actions).map(([name, value]) => ({
        label: t(`marblesCli.menu.${name as keyof typeof actions}`),
        value,
      })),
      leave: t("common.menu.back"),
      suggestion: this.#played?.end ? undefined : actions.play,
    };
  }

  async play(): Promise<void> {
    const terminal = await this.#chosen();
    if (!terminal) return;
    if (terminal.game.end) terminal.game.restart();
    this.#played = terminal.game;
    await terminal.run();
  }

  async #letComputerPlay(): Promise<void> {
    const isNew = !this.#terminal;
    const terminal = await this.#chosen();
    if (!terminal) return;
    if (isNew) this.#show();
    this.#played = (await computerPlays(this.#context, terminal.game.setup, terminal.origin.source)) ?? this.#played;
  }

  async #resume(): Promise<void> {
    const { t } = this.#context;
    const file = await askSavedGame(this.#context, "marbles", async (file) => {
      const { turns, setup, score } = await readGame(file);
      return t("marblesCli.menu.kept", { number: turns.length + 1, total: setup.pool.length, score });
    });
    if (file === null) return;
    this.#select(await openTerminalGame(this.#context, file));
    await this.play();
  }

  /** Reviews or replays the moves last played, or those of a file. */
  async #study(show: (game: Game) => Promise<void>): Promise<void> {
    const context = this.#context;
    const { t } = context;
    const isNew = !this.#terminal;
    const terminal = this.#terminal ?? (await this.#open());
    if (!terminal) return;

    const played = this.#played?.turns.length ? this.#played : undefined;
    const choices = [
      { label: t("marblesCli.menu.lastPlayed"), value: false },
      { label: t("marblesCli.menu.fromFile"), value: true },
    ];
    const fromFile = !played || (!isNew && (await askChoice(context, t("marblesCli.menu.whichMoves"), choices, false)));
    const game = fromFile
      ? await askFile(context, t("marblesCli.files.readMoves"), (file) => readMoves(file, terminal.game.setup))
      : played;
    if (game?.turns.length === 0) throw new MarblesError("no-moves");
    if (game) await show(game);
  }

  async #writeGame(): Promise<void> {
    const terminal = await this.#chosen();
    const prompt = this.#context.t("marblesCli.files.writeGame");
    if (terminal) await offerToWrite(this.#context, prompt, makeSetup(terminal.game.setup));
  }

  /** The game at hand. If there is none yet, the player is asked for one. */
  async #chosen(): Promise<TerminalGame | undefined> {
    if (this.#terminal) return this.#terminal;
    const { t } = this.#context;
    const choices = (["random", "open"] as const).map((value) => ({ label: t(`marblesCli.menu.${value}`), value }));
    const choice = await askChoice(this.#context, t("marblesCli.menu.whichGame"), choices, "random");
    return choice === "random" ? this.#makeRandom() : this.#open();
  }

  async #makeRandom(): Promise<TerminalGame> {
    return this.#select(new TerminalGame(this.#context, new Game(await askRandomGame(this.#context))));
  }

  #open(): Promise<TerminalGame | undefined> {
    const prompt = this.#context.t("marblesCli.files.readGame");
    return askFile(this.#context, prompt, async (file) => this.#select(await openTerminalGame(this.#context, file)));
  }

  #select(terminal: TerminalGame): TerminalGame {
    this.#terminal = terminal;
    this.#played = terminal.game;
    return terminal;
  }

  #show(): void {
    if (this.#terminal) showPosition(this.#context, this.#terminal.game);
  }
}
