// What a seat sees of a game: the board with the scores beside or below it, the score sheet, and the unseen tiles.

import { describeSetting, SETTINGS, type Setting, settingName } from "../../../messages/describe-rules.ts";
import type { NamedList } from "../../../words/lexicon/lexicon.ts";
import { makePlay } from "../../../words/notation/typed-move.ts";
import type { Entry } from "../../../words/rules/entry.ts";
import { lastPlayOf, type SeatView } from "../../../words/rules/seat-view.ts";
import type { Setup } from "../../../words/rules/setup.ts";
import { table } from "../../analysis/format.ts";
import type { Context } from "../../context.ts";
import { beside, columns, flowed, printable, widthOf } from "../../terminal/text.ts";
import { drawBoard, drawKey } from "./board.ts";

const GUTTER = 2;

export function drawGame(context: Context, view: SeatView): string[] {
  const { out } = context;
  const { rules, entries } = view;
  const board = drawBoard(context, rules, view.board, lastPlayOf(entries)?.play.tiles);
  const scores = drawScores(context, view);
  const bag = drawBag(context, view);
  const key = drawKey(context, rules);

  // The board pushes the moves off a short screen, so the panel repeats each player's last.
  const players = scores.flatMap((score, seat) => [score, out.paint.dim(`    ${lastMoveOf(context, entries, seat)}`)]);
  const panel = ["", ...players, ...bag, "", ...key];
  const left = widthOf(board) + GUTTER;
  if (out.isTerminal && left + widthOf(panel) <= out.width) return beside(board, panel, left);
  // A pipe gets one thing after another, which a program or a screen reader can follow.
  return [...board, ...flowed(key, out.width), "", ...scores, ...bag];
}

/** A line for each player, with the mover marked. */
function drawScores({ out, t }: Context, { players, mover, end }: SeatView): string[] {
  if (players.length === 1) return [t("table.score", { score: players[0].score })];

  const names = players.map(({ name }) => printable(name));
  const scores = players.map(({ score }) => String(score));
  return players.map(({ resigned }, seat) => {
    const line = `${names[seat].padEnd(widthOf(names))}  ${scores[seat].padStart(widthOf(scores))}`;
    if (resigned) return out.paint.dim(`  ${line} ${t("table.resigned")}`);
    return seat === mover && !end ? out.paint.bold(`> ${line}`) : `  ${line}`;
  });
}

function drawBag({ t }: Context, { bagSize, end }: SeatView): string[] {
  if (bagSize === null || end) return [];
  return [bagSize > 0 ? t("wordGame.bag", { count: bagSize }) : t("wordGame.bagEmpty")];
}

/** Every line of the sheet, with running totals. Exchanged tiles are named only once the game is over. */
export function drawSheet(context: Context, { entries, players, end }: SeatView): string[] {
  const headings = (["player", "move", "points", "total"] as const).map((name) => context.t(`table.headings.${name}`));
  const rows = entries.map((entry, index) => [
    String(index + 1),
    printable(players[entry.seat].name),
    entryText(context, entry, end !== null),
    signed(entry.points),
    String(entry.total),
  ]);
  return table(context, [["", ...headings], ...rows], [0, 3, 4]);
}

/** What a seat last did on its turn, in a few characters, or nothing if it has not moved. */
function lastMoveOf(context: Context, entries: readonly Entry[], seat: number): string {
  const kinds = ["play", "exchange", "pass", "withdrawal"];
  const entry = entries.findLast((entry) => entry.seat === seat && kinds.includes(entry.kind));
  if (!entry) return "";
  return entryText(context, entry, false) + (entry.kind === "play" ? ` ${signed(entry.points)}` : "");
}

/** A line of the sheet in a word or two. With `showsSecrets`, the tiles of an exchange are named. */
export function entryText({ t }: Context, entry: Entry, showsSecrets: boolean): string {
  switch (entry.kind) {
    case "play":
      return makePlay(entry.play);
    case "exchange":
      return t("table.sheet.exchange", { tiles: (showsSecrets && entry.tiles) || String(entry.count) });
    case "going-out":
    case "left-over":
      return t(`table.sheet.${entry.kind}`, { tiles: entry.tiles || "–" });
    default:
      return t(`table.sheet.${entry.kind}`);
  }
}

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

/** The tiles that the mover cannot see, with like tiles together. For an endless bag, each tile's chance. */
export function drawUnseen({ out, t, language }: Context, { unseen, bagSize }: SeatView): string[] {
  const groups = unseen.match(/(.)\1*/g) ?? [];
  if (bagSize !== null) return [t("table.unseen", { all: unseen.length, bag: bagSize }), ...flowed(groups, out.width)];

  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
  const chances = groups.map((group) => `${group[0]} ${percent.format(group.length / unseen.length)}`);
  return [t("table.endlessBag"), ...flowed(chances, out.width)];
}

/** The settings that bear on a game, and the values of its tiles. */
export function drawSettings({ t }: Context, { rules, seed }: Setup, list: NamedList | undefined): string[] {
  const applies: Partial<Record<Setting, boolean>> = { challenge: rules.checkWords, goingOut: rules.finiteBag };
  const settings = SETTINGS.filter((setting) => applies[setting] ?? true);
  const rows = settings.map((setting) => [settingName(t, setting), describeSetting(t, rules, setting)]);
  if (list) rows.push([t("wordGame.settings.lexicon"), list.name]);
  rows.push([t("table.seed"), String(seed)]);

  const values = rules.letterValues ? [...new Set(rules.tiles.letters.map((tile) => rules.tiles.pointsOf(tile)))] : [];
  for (const count of values.sort((a, b) => a - b)) {
    const letters = rules.tiles.letters.filter((letter) => rules.tiles.pointsOf(letter) === count);
    rows.push([t("common.points", { count }), letters.join(" ")]);
  }
  return columns(rows.map((row) => row.map(printable)));
}
