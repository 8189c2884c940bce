// A review as the terminal draws it: the turns, a chart of the chances, and each player's summary.
import { nameMove, turnOf } from "../../messages/describe-analysis.ts";
import {
  CHANCE_COLUMNS,
  describeChance,
  describeGrade,
  describeLoss,
  describeReasons,
  figureGroups,
  figuresOf,
  notesOn,
} from "../../messages/describe-review.ts";
import type { PlayedGame } from "../../words/analysis/review/decisions.ts";
import { isCostly } from "../../words/analysis/review/grade.ts";
import type { Review, TurnReview } from "../../words/analysis/review/review.ts";
import type { PlayerSummary } from "../../words/analysis/review/summary.ts";
import type { NamedList } from "../../words/lexicon/lexicon.ts";
import type { Rules } from "../../words/rules/rules.ts";
import type { Context } from "../context.ts";
import { sayFirstMeaning } from "../lexicon/define.ts";
import { printable } from "../terminal/text.ts";
import { entryText } from "../words/drawing/game.ts";
import { table } from "./format.ts";

/** A longer name is cut in the table of turns, to keep it within 80 columns. */
const NAME_WIDTH = 10;
/** The chart's bars, in eighths of a line. */
const BARS = " ▁▂▃▄▅▆▇█";
const CHART = { lines: 4, width: 70 } as const;

type NamedSummary = PlayerSummary & { readonly name: string; readonly games?: number };

/** @param list Where the meanings of the recommended words are looked up. */
export async function drawReview(context: Context, game: PlayedGame, review: Review, list: NamedList): Promise<void> {
  const { out, t } = context;
  if (review.turns.length === 0) return out.say(t("review.empty"));

  await drawTurns(context, game, review, list);
  const judgements = review.turns.map(({ judgement }) => judgement);
  out.say(out.paint.dim([...notesOn(t, judgements), t("review.notes.loss"), ""].join("\n")));
  // Of two players' charts, the second would be the first upside down.
  for (const [seat, chances] of (review.chances ?? []).slice(0, game.seats.length > 2 ? undefined : 1).entries()) {
    out.print(`  ${out.paint.bold(t("review.chanceOf", { name: game.seats[seat].name }))}`, ...chartOf(chances), "");
  }
  out.print(...summaryLines(context, namedSummaries(game, review)));
  if (review.chances) out.say(out.paint.dim(t("review.notes.split")));
}

export function namedSummaries({ seats }: PlayedGame, { players }: Review): NamedSummary[] {
  return players.map((summary, seat) => ({ name: seats[seat].name, ...summary }));
}

/** A table for each group of figures. The first also counts each player's games, if there are several. */
export function summaryLines(context: Context, players: readonly NamedSummary[]): string[] {
  const { t, language } = context;
  return figureGroups(players).flatMap((group, place) => {
    const countsGames = place === 0 && players.some(({ games }) => games !== undefined);
    const heading = [
      t("analysis.columns.player"),
      ...(countsGames ? [t("review.columns.games")] : []),
      ...group.map((figure) => t(`review.figures.${figure}`)),
    ];
    const rows = players.map((player) => [
      printable(player.name),
      ...(countsGames ? [String(player.games)] : []),
      ...group.map((figure) => figuresOf(player, language)[figure]),
    ]);
    return [...table(context, [heading, ...rows], [...heading.keys()].slice(1)), ""];
  });
}

async function drawTurns(
  context: Context,
  { seats, rules }: PlayedGame,
  { turns, chances }: Review,
  list: NamedList,
): Promise<void> {
  const { out, t } = context;
  const titles = [
    ...(["player", "rack", "played", "short"] as const).map((key) => t(`analysis.columns.${key}`)),
    ...(chances ? CHANCE_COLUMNS : []).map((key) => t(`review.columns.${key}`)),
    t("analysis.columns.loss"),
  ];
  const rows = turns.map(({ entry, isWithdrawn, judgement }, place) => {
    const own = judgement?.chances;
    const figures = own && chances ? [chances[entry.seat][place], own.played, own.best].map(describeChance) : [];
    return [
      String(place + 1),
      [...printable(seats[entry.seat].name)].slice(0, NAME_WIDTH).join(""),
      entry.rack + (judgement?.isPartial ? "…" : ""),
      entryText(context, entry, true),
      String(isWithdrawn ? 0 : entry.points),
      ...(chances && !own ? ["", "", ""] : figures),
      judgement?.grade === "best" ? "✓" : describeLoss(judgement, context.language),
    ];
  });
  const [heading, ...lines] = table(context, [["", ...titles], ...rows], [0, 4, 5, 6, 7, 8]);
  const indent = " ".repeat(String(turns.length).length + 4);

  out.print(heading);
  for (const [place, turn] of turns.entries()) {
    const { judgement } = turn;
    const colour = isCostly(judgement) ? out.paint.red : judgement?.grade === "inaccuracy" ? out.paint.yellow : null;
    out.print(colour ? colour(lines[place]) : lines[place]);
    for (const remark of remarksOn(context, turn, rules)) out.say(indent + remark);
    const best = judgement?.best;
    if (colour && best?.play && !best.isOffensive)
      await sayFirstMeaning(context, list, best.play.words[0].text, indent);
  }
  out.print("");
}

function remarksOn({ t, language }: Context, { entry, isWithdrawn, judgement }: TurnReview, rules: Rules): string[] {
  const remarks = isWithdrawn ? [t("review.withdrawn", { count: entry.points })] : [];
  if (!judgement) return remarks;
  const { grade, best, played, unknownWords, missedBingo } = judgement;
  if (unknownWords.length > 0) remarks.push(t("wordGame.challenge.phonies", { words: unknownWords.join(", ") }));
  if (!grade && best.equity > (played?.equity ?? 0)) remarks.push(t("review.bestKnown", { move: nameMove(t, best) }));
  if (grade && grade !== "best")
    remarks.push(`${describeGrade(t, judgement)}. ${describeReasons(t, judgement, language)}`);
  if (missedBingo) {
    remarks.push(t("review.missed", { move: nameMove(t, turnOf(missedBingo, rules)), count: missedBingo.points }));
  }
  return remarks;
}

/** A bar for each turn, from 0% to 100%, over the numbers of every fifth turn. A very long game skips turns. */
function chartOf(chances: readonly number[]): string[] {
  const stride = Math.ceil(chances.length / CHART.width);
  const shown = chances.filter((_, turn) => turn % stride === 0);
  const barWidth = shown.length * 2 <= CHART.width ? 2 : 1;
  const lines = Array.from({ length: CHART.lines }, (_, line) => {
    const below = CHART.lines - 1 - line;
    const eighths = shown.map((chance) => Math.max(0, Math.min(8, Math.round((chance * CHART.lines - below) * 8))));
    // A label stands for the top of its line.
    const label = line % 2 === 0 ? `${(100 * (below + 1)) / CHART.lines}%` : "";
    return `${label.padStart(6)} │${eighths.map((height) => BARS[height].repeat(barWidth)).join("")}`;
  });
  const numbers = shown.map((_, bar) => (bar % 5 === 0 ? String(bar * stride).padEnd(5 * barWidth) : ""));
  return [...lines, " ".repeat(8) + numbers.join("")].map((line) => line.trimEnd());
}
