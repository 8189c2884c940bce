import { ArrowLeftRight, Check, Eye, SkipForward } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { describeEntry } from "../../../messages/describe-words.ts";
import type { Limits } from "../../../words/analysis/parallel/parallel-adviser.ts";
import type { Decision } from "../../../words/analysis/review/decisions.ts";
import type { Judgement } from "../../../words/analysis/review/review.ts";
import { sameData } from "../../../words/notation/rules-data.ts";
import { useT } from "../../platform/language.ts";
import { Button } from "../../ui/button.tsx";
import type { Computer } from "../computer/computer.ts";
import { JobStatus } from "../computer/job-status.tsx";
import { type Job, useJob } from "../computer/use-job.ts";
import { ExchangeDialog } from "../table/exchange-dialog.tsx";
import { PlayPreview } from "../table/play-preview.tsx";
import { PanelText, TurnPanel } from "../table/turn-panel.tsx";
import type { DraftEditor } from "../table/use-draft-editor.ts";
import { JudgementText } from "./judgement-text.tsx";
import type { TurnEvent } from "./timeline.ts";

interface RetryPanelProps {
  readonly editor: DraftEditor;
  readonly computer: Computer;
  /** The mover's name. */
  readonly name: string;
  readonly canExchange: boolean;
  /** The turn with the last move that was tried. */
  readonly tried?: Decision;
  /** The limits under which the turn itself was judged, so that the two verdicts agree. */
  readonly limits?: Limits;
  onTry(event: TurnEvent): void;
  onReveal(): void;
}

/** Another try at a turn: any play, exchange or pass is judged, and no better move is given away. */
export function RetryPanel(props: RetryPanelProps): ReactNode {
  const { editor, computer, name, canExchange, tried, limits, onTry, onReveal } = props;
  const t = useT();
  const [isExchanging, setExchanging] = useState(false);
  const { draft, play } = editor;
  const trial = useJob(
    useMemo((): Job<Judgement | null> | undefined => {
      if (!tried) return undefined;
      return async ({ signal }) => (await (await computer.adviser()).judge([tried], { ...limits, signal }))[0];
    }, [computer, tried, limits]),
  );
  const entry = tried?.entry;
  // A judgement holds for as long as the board shows the move that it is about.
  const isJudged = entry && (entry.kind === "play" ? sameData(entry.play, play) : draft.tiles.length === 0);
  const tryWithoutTiles = (event: TurnEvent): void => {
    editor.change((draft) => draft.recall());
    onTry(event);
  };

  const buttons = (
    <>
      <Button icon={Eye} iconOnly onClick={onReveal}>
        {t("reviewApp.reveal")}
      </Button>
      <Button icon={ArrowLeftRight} iconOnly disabled={!canExchange} onClick={() => setExchanging(true)}>
        {t("wordsTable.turn.exchange")}
      </Button>
      <Button icon={SkipForward} iconOnly onClick={() => tryWithoutTiles({ kind: "pass" })}>
        {t("wordsTable.turn.pass")}
      </Button>
      <Button variant="primary" icon={Check} disabled={!play} onClick={() => play && onTry({ kind: "play", play })}>
        {t("reviewApp.check")}
      </Button>
    </>
  );
  return (
    <TurnPanel label={t("reviewApp.retry")} buttons={buttons}>
      <PanelText>
        {isJudged ? (
          <>
            <p>{describeEntry(t, entry, name, true)}</p>
            <JobStatus computer={computer} outcome={trial} label={t("app.loading")} />
            <p>
              {trial.value !== undefined && (
                <JudgementText judgement={trial.value} rules={draft.rules} hidesBetterMoves />
              )}
            </p>
          </>
        ) : (
          <PlayPreview editor={editor}>{t("reviewApp.retryHow")}</PlayPreview>
        )}
      </PanelText>
      {isExchanging && (
        <ExchangeDialog
          draft={draft}
          onExchange={(tiles) => tryWithoutTiles({ kind: "exchange", tiles, count: tiles.length })}
          onClose={() => setExchanging(false)}
        />
      )}
    </TurnPanel>
  );
}
