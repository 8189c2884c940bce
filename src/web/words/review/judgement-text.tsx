import type { ReactNode } from "react";
import { nameMove, turnOf } from "../../../messages/describe-analysis.ts";
import { CHANCE_COLUMNS, describeChance, describeGrade, describeReasons } from "../../../messages/describe-review.ts";
import type { RatedMove } from "../../../words/analysis/rated-move.ts";
import type { Judgement } from "../../../words/analysis/review/review.ts";
import type { Rules } from "../../../words/rules/rules.ts";
import { currentLocale, useT } from "../../platform/language.ts";
import { tenths } from "../figures.ts";
import { Meanings } from "../lists/meanings.tsx";
import styles from "./review.module.css";

interface JudgementTextProps {
  readonly judgement: Judgement | null;
  readonly rules: Rules;
  /** Gives no better move away, as the player is still looking for it. */
  readonly hidesBetterMoves?: boolean;
}

/** How good a move was, in a sentence or two. */
export function JudgementText({ judgement, rules, hidesBetterMoves }: JudgementTextProps): ReactNode {
  const t = useT();
  if (!judgement) return <span className="soft">{t("reviewApp.unjudged")}</span>;
  const { grade, loss, missedBingo, unknownWords, isPartial } = judgement;
  const phonies = unknownWords.length > 0 && t("wordGame.challenge.phonies", { words: unknownWords.join(", ") });
  if (phonies && hidesBetterMoves) return <span className={styles.blunder}>{phonies}</span>;

  const bingo = missedBingo && { move: nameMove(t, turnOf(missedBingo, rules)), count: missedBingo.points };
  const remarks = [
    loss && t("reviewApp.lost", { loss: tenths(loss) }),
    phonies,
    bingo && (hidesBetterMoves ? t("opponents.hints.bingo") : `${t("review.missed", bingo)}.`),
  ];
  return (
    <>
      {grade === null ? (
        <span className="soft">{t(isPartial ? "reviewApp.partial" : "reviewApp.unjudged")}</span>
      ) : (
        <strong className={styles[grade]}>
          {grade === "best" ? t("reviewApp.wasBest") : `${describeGrade(t, judgement)}.`}
        </strong>
      )}{" "}
      {remarks.filter(Boolean).join(" ")}
    </>
  );
}

interface ExplanationProps {
  readonly judgement: Judgement;
  /** The mover's chance of winning before the turn. */
  readonly before?: number;
  /** The move that the player has put on the board, in place of the one that was made. */
  readonly picked?: RatedMove;
}

/** A turn's chances, why the best move is better, and the meaning of its word or of the picked move's. */
export function Explanation({ judgement, before = 0, picked }: ExplanationProps): ReactNode {
  const t = useT();
  const { grade, chances } = judgement;
  const isFault = grade !== null && grade !== "best";
  const word = (picked ?? (isFault ? judgement.best : undefined))?.play?.words[0].text;
  const figures = grade && chances && { before, after: chances.played, best: chances.best };
  return (
    <div className={styles.explanation}>
      {figures && (
        <p className={styles.chances}>
          {t("analysis.columns.chance")}:
          {CHANCE_COLUMNS.map((column) => (
            <span key={column}>
              {t(`review.columns.${column}`)} <strong>{describeChance(figures[column])}</strong>
            </span>
          ))}
        </p>
      )}
      {isFault && <p>{describeReasons(t, judgement, currentLocale())}</p>}
      {word && (
        <p className={styles.meaning}>
          <Meanings words={[word]} brief />
        </p>
      )}
    </div>
  );
}
