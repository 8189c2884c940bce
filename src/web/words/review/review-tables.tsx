// A review as two tables: of the players, and of the turns.
import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import {
  CHANCE_COLUMNS,
  describeChance,
  describeLoss,
  figureGroups,
  figuresOf,
  notesOn,
} from "../../../messages/describe-review.ts";
import type { Judgement, Review } from "../../../words/analysis/review/review.ts";
import type { Seat } from "../../../words/rules/setup.ts";
import { currentLocale, useT } from "../../platform/language.ts";
import { MoveText } from "../analysis/move-list.tsx";
import { Panel, PlayerCell } from "../table/panel.tsx";
import panels from "../table/panels.module.css";
import { EntryText } from "../table/turn-history.tsx";
import styles from "./review.module.css";
import type { Timeline } from "./timeline.ts";

export function PlayerSummaries({ seats, players }: { seats: readonly Seat[] } & Pick<Review, "players">): ReactNode {
  const t = useT();
  return (
    <Panel title={t("reviewApp.summary")}>
      <SummaryTable players={players}>
        <thead>
          <tr>
            <td />
            {seats.map(({ name }, seat) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: players may share a name, and never change places.
              <PlayerCell key={seat} seat={seat} name={name} scope="col" />
            ))}
          </tr>
        </thead>
      </SummaryTable>
      <p className="note">
        {t("review.notes.loss")} {players[0].luck !== null && t("review.notes.split")}
      </p>
    </Panel>
  );
}

/** A row for each figure, and a column for each player. The children are the table's head. */
export function SummaryTable({ players, children }: Pick<Review, "players"> & { children?: ReactNode }): ReactNode {
  const t = useT();
  const columns = players.map((player, seat) => ({ seat, figures: figuresOf(player, currentLocale()) }));
  return (
    <table className={clsx(panels.sheet, styles.summary)}>
      {children}
      <tbody>
        {figureGroups(players)
          .flat()
          .map((figure) => (
            <tr key={figure}>
              <th scope="row">{t(`reviewApp.rows.${figure}`)}</th>
              {columns.map(({ seat, figures }) => (
                <td key={seat}>{figures[figure]}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

interface TurnListProps {
  readonly timeline: Timeline;
  readonly turn: number;
  readonly review?: Review;
  onSelect(turn: number): void;
}

export function TurnList({ timeline, turn, review, onSelect }: TurnListProps): ReactNode {
  const t = useT();
  const judgements = review?.turns.map(({ judgement }) => judgement) ?? [];
  const columns = review?.chances ? CHANCE_COLUMNS : [];
  return (
    <Panel title={t("reviewApp.turns")}>
      <table className={clsx(panels.sheet, styles.turns)}>
        <thead>
          <tr>
            <th>{t("analysis.columns.player")}</th>
            <th className={styles.wideOnly}>{t("analysis.columns.rack")}</th>
            <th>{t("analysis.columns.played")}</th>
            <th className={panels.figure}>{t("analysis.columns.short")}</th>
            {columns.map((column) => (
              <th key={column} className={clsx(panels.figure, styles.wideOnly)}>
                {t(`review.columns.${column}`)}
              </th>
            ))}
            <th className={styles.wideOnly}>{t("review.grades.best")}</th>
            <th className={panels.figure}>{t("analysis.columns.loss")}</th>
          </tr>
        </thead>
        <tbody>
          {timeline.turns.map(({ index, entry, isWithdrawn }, place) => {
            const judgement = review?.turns[place].judgement;
            const own = judgement?.chances;
            const chances = own && { ...own, before: review?.chances?.[entry.seat][place] ?? 0, after: own.played };
            return (
              <tr key={index}>
                <PlayerCell seat={entry.seat} name={timeline.game.seats[entry.seat].name} />
                <td className={clsx("soft", styles.wideOnly)}>{entry.rack + (judgement?.isPartial ? "…" : "")}</td>
                <td>
                  <button type="button" aria-current={place === turn} onClick={() => onSelect(place)}>
                    <EntryText entry={entry} />
                  </button>
                </td>
                <td className={panels.figure}>{isWithdrawn ? <s>{entry.points}</s> : entry.points}</td>
                {columns.map((column) => (
                  <td key={column} className={clsx(panels.figure, styles.wideOnly)}>
                    {chances && describeChance(chances[column])}
                  </td>
                ))}
                <td className={styles.wideOnly}>
                  {judgement && judgement.grade !== "best" && !judgement.isPartial && <MoveText {...judgement.best} />}
                </td>
                <td className={panels.figure}>{judgement !== undefined && <LossText judgement={judgement} />}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="note">{notesOn(t, judgements).join(" ")}</p>
    </Panel>
  );
}

/** A tick for the best move, the grade of a fault, and the points lost. */
function LossText({ judgement }: { readonly judgement: Judgement | null }): ReactNode {
  const t = useT();
  const grade = judgement?.grade;
  if (grade === "best")
    return <Check className={styles.best} size="1em" role="img" aria-label={t("reviewApp.wasBest")} />;
  return (
    <>
      {grade && grade !== "good" && <small className={styles[grade]}>{t(`review.grades.${grade}`)}</small>}
      {describeLoss(judgement, currentLocale())}
    </>
  );
}
