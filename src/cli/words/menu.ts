// The ways into a game: the menu, and `words play`.
import { asFault } from "../../core/errors.ts";
import { readGameFile } from "../../node/words-files.ts";
import { parseSave } from "../../words/notation/save.ts";
import { isTurn } from "../../words/rules/entry.ts";
import { analysisEntries } from "../analysis/menu.ts";
import { askSavedGame, type Offer, readAutosave } from "../autosave.ts";
import type { Context } from "../context.ts";
import { runMenu } from "../menu.ts";
import { askFile } from "../questions.ts";
import { replay } from "../replay/replay.ts";
import { finishedGamesOf } from "../study/finished-games.ts";
import { printable } from "../terminal/text.ts";
import { playGame } from "./play/loop.ts";
import type { ReadyGame } from "./play/terminal-game.ts";
import type { EquipmentFlags, PlayFlags } from "./play-flags.ts";
import { askedRules } from "./settings.ts";
import { dealGame, planFromFlags } from "./setup/new-game.ts";
import { loadGame } from "./setup/open-game.ts";
import { askNewGame } from "./setup/plan-questions.ts";

export async function playCommand(context: Context, file: string | undefined, flags: PlayFlags): Promise<void> {
  const ready =
    file === undefined ? dealGame(context, await planFromFlags(context, flags)) : reopenGame(context, file, flags);
  await playGame(context, await ready, flags);
}

export async function wordsMenu(context: Context, flags: EquipmentFlags = {}): Promise<void> {
  const { t } = context;
  // A bad flag is reported now, not after the first questions.
  await askedRules(context, flags);
  const playing = (prepare: () => Promise<ReadyGame | undefined>) => async (): Promise<void> => {
    const ready = await prepare();
    if (ready) await playGame(context, ready);
  };
  const finished = { games: finishedGamesOf(context), none: t("study.finished.none"), pick: t("study.finished.pick") };

  return runMenu(context, () => ({
    title: t("common.menu.words"),
    entries: [
      { label: t("table.menu.new"), value: playing(() => askNewGame(context, flags)) },
      { label: t("table.menu.resume"), value: playing(() => askKeptGame(context, flags)) },
      { label: t("table.menu.load"), value: playing(() => askGameToLoad(context, flags)) },
      {
        label: t("table.menu.replay"),
        value: () => askFile(context, t("table.menu.file"), (file) => replay(context, file, flags)),
      },
      ...analysisEntries(context, flags),
      { label: t("study.finished.title"), value: playing(() => askKeptGame(context, flags, finished)) },
      { label: t("study.menu"), value: async () => (await import("../study/menu.ts")).studyMenu(context, flags) },
    ],
    leave: t("common.menu.back"),
  }));
}

async function reopenGame(context: Context, file: string, flags: PlayFlags, asksSeats = false): Promise<ReadyGame> {
  const kept = await readAutosave(context, "words", file);
  return { ...(await loadGame(context, file, flags, asksSeats)), kept };
}

async function askKeptGame(context: Context, flags: EquipmentFlags, offer?: Offer): Promise<ReadyGame | undefined> {
  const summarise = async (file: string): Promise<string> => {
    const { seats, scores, entries } = await readGameFile(file, parseSave);
    const standing = seats.map(({ name }, seat) => `${printable(name)} ${scores[seat]}`).join(", ");
    return `${standing} (${context.t("table.menu.moves", { count: entries.filter(isTurn).length })})`;
  };
  const file = await askSavedGame(context, "words", summarise, offer);
  return file ? reopenGame(context, file, flags) : undefined;
}

/** A record of a game that is over cannot go on, so it is replayed. */
function askGameToLoad(context: Context, flags: EquipmentFlags): Promise<ReadyGame | undefined> {
  return askFile(context, context.t("table.menu.fileOrPosition"), async (file) => {
    try {
      return await reopenGame(context, file, flags, true);
    } catch (error) {
      if (asFault(error).code !== "notation.gcg-finished") throw error;
      await replay(context, file, flags);
      return undefined;
    }
  });
}
