import type { ReactNode } from "react";
import { type MoveWithPlay, nameMove, offensiveMark } from "../../../messages/describe-analysis.ts";
import type { Translate } from "../../../messages/translator.ts";
import type { RatedMove } from "../../../words/analysis/rated-move.ts";
import type { SimulatedMove } from "../../../words/analysis/simulation/simulation.ts";
import { useT } from "../../platform/language.ts";
import { percent, tenths } from "../figures.ts";
import { PlayText } from "../table/panel.tsx";
import styles from "../table/panels.module.css";

/** The same for two moves only if they are the same move. */
export function keyOf({ move, play }: MoveWithPlay): string {
  return JSON.stringify(play?.tiles ?? move);
}

interface MoveListProps {
  /** Where they were simulated, their chances take the place of their equities. */
  readonly moves: readonly (RatedMove & Partial<SimulatedMove>)[];
  /** The key of the move that is on the board. */
  readonly current?: string;
  onPick(move: RatedMove): void;
}

/** Moves in their order of merit. */
export function MoveList({ moves, current, onPick }: MoveListProps): ReactNode {
  const t = useT();
  if (moves.length === 0) return null;
  const hasChances = moves.some(({ winChance }) => typeof winChance === "number");
  const pick = (move: RatedMove): void => {
    onPick(move);
    // On a phone the board that shows the move is above the list.
    scrollTo(0, 0);
  };
  return (
    <table className={styles.sheet}>
      <thead>
        <tr>
          <th>{t("analysis.columns.move")}</th>
          <th className={styles.figure}>{t("analysis.columns.short")}</th>
          <th>{t("analysis.columns.leave")}</th>
          <th className={styles.figure}>{t(hasChances ? "analysis.columns.chance" : "analysis.columns.equity")}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map((move) => (
          <tr key={keyOf(move)}>
            <td>
              <button type="button" aria-current={keyOf(move) === current} onClick={() => pick(move)}>
                <MoveText {...move} />
              </button>
            </td>
            <td className={styles.figure}>{move.points}</td>
            <td className={styles.leave}>{move.leave}</td>
            <td className={styles.figure}>{hasChances ? percent(move.winChance ?? 0) : tenths(move.equity)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function MoveText(props: MoveWithPlay): ReactNode {
  const t = useT();
  if (!props.play) return describeMove(t, props);
  return (
    <>
      <PlayText play={props.play} />
      {props.isOffensive && <small className="soft">{offensiveMark(t, true)}</small>}
    </>
  );
}

/** A move for a sentence: a play with its points, an exchange or a pass. */
export function describeMove(t: Translate, move: MoveWithPlay): string {
  return nameMove(t, move) + (move.play ? ` (${move.play.points})` : "");
}
