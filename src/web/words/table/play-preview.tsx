import clsx from "clsx";
import type { ReactNode } from "react";
import { squareName } from "../../../words/rules/square.ts";
import { describeError, useT } from "../../platform/language.ts";
import { ErrorText } from "../../ui/fields.tsx";
import { WordText } from "./panel.tsx";
import styles from "./turn.module.css";
import type { DraftEditor } from "./use-draft-editor.ts";

interface PlayPreviewProps {
  readonly editor: DraftEditor;
  readonly children?: ReactNode;
}

/** The words and points of the laid tiles, or why they make no play. With none laid, it shows its children. */
export function PlayPreview({ editor, children }: PlayPreviewProps): ReactNode {
  const t = useT();
  const { play, flaw, unknown, refusal } = editor;
  return (
    <div className={styles.preview}>
      <ErrorText error={refusal} />
      <output className={clsx(styles.words, Boolean(refusal) && "sr-only")}>
        {flaw && <span className="soft">{describeError(flaw, t)}</span>}
        {play?.words.map(({ text, points, start, direction }) => {
          const isBad = unknown.includes(text.toUpperCase());
          return (
            <span key={squareName(start, direction)} className={clsx(styles.chip, isBad && styles.bad)}>
              <WordText text={text} /> {isBad ? t("wordsTable.turn.unknown") : points}{" "}
            </span>
          );
        })}
        {Boolean(play?.bonus) && (
          <span className={clsx(styles.chip, styles.bonus)}>
            {t("wordGame.bingo")} +{play?.bonus}{" "}
          </span>
        )}
        {play && <strong className={styles.total}>{t("common.points", { count: play.points })}</strong>}
      </output>
      {!refusal && !play && !flaw && children}
    </div>
  );
}
