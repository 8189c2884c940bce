import { ChevronLeft, ChevronRight, Play, RotateCcw } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { describeEntry } from "../../../messages/describe-words.ts";
import type { RatedMove } from "../../../words/analysis/rated-move.ts";
import type { Decision } from "../../../words/analysis/review/decisions.ts";
import { sameData } from "../../../words/notation/rules-data.ts";
import { hasRivalGoneOut } from "../../../words/rules/view.ts";
import { useT } from "../../platform/language.ts";
import { Button } from "../../ui/button.tsx";
import { describeMove, keyOf, MoveList } from "../analysis/move-list.tsx";
import type { Computer } from "../computer/computer.ts";
import { BoardAndRack } from "../table/board-and-rack.tsx";
import { TableLayout } from "../table/layout.tsx";
import { ListPanel, Panel } from "../table/panel.tsx";
import { Scores } from "../table/scores.tsx";
import { PanelText, TurnPanel } from "../table/turn-panel.tsx";
import { useDraftEditor } from "../table/use-draft-editor.ts";
import { Explanation, JudgementText } from "./judgement-text.tsx";
import { RetryPanel } from "./retry-panel.tsx";
import styles from "./review.module.css";
import type { Timeline, TurnEvent } from "./timeline.ts";
import type { LiveReview } from "./use-review.ts";

interface TurnStudyProps {
  readonly timeline: Timeline;
  readonly turn: number;
  readonly backTo?: string;
  readonly computer: Computer;
  readonly live: LiveReview;
  /** The name of the word list that judges it. */
  readonly list?: string;
  /** What the record says of the turn. */
  readonly note?: string;
  /** Shown in place of the judgement until there is a review. */
  readonly status: ReactNode;
  readonly chart: ReactNode;
  readonly tables: ReactNode;
  goTo(turn: number): void;
  onPlayOn(): void;
}

/** What the player is doing with a turn: looking at one of the best moves, or trying for themselves. */
interface TurnActivity {
  readonly turn: number;
  readonly picked?: RatedMove;
  readonly isTrying?: boolean;
  readonly tried?: Decision;
}

/** One turn on the board: the move that was played, any of the best, or a new try with the same rack. */
export function TurnStudy(props: TurnStudyProps): ReactNode {
  const { timeline, turn, computer, live, list, note, status, chart, tables, goTo, onPlayOn } = props;
  const t = useT();
  const { rules, seats } = timeline.game;
  const { entry, view, isWithdrawn } = timeline.turns[turn];
  const { board, racks, scores, mover } = timeline.snapshots[turn];
  const [activity, setActivity] = useState<TurnActivity>({ turn });
  if (activity.turn !== turn) setActivity({ turn });
  const { picked, isTrying, tried } = activity;
  const editor = useDraftEditor({ rules, board, rack: racks[mover], seat: turn });
  const { review, pause } = live;
  const judgement = review?.turns[turn].judgement;
  const isOver = view !== null && hasRivalGoneOut(view);
  const canRetry = judgement && !judgement.isPartial && !isOver;

  // The workers take one job at a time, so a try would have to wait for the whole of a deeper review.
  useLayoutEffect(() => pause(Boolean(isTrying)), [isTrying, pause]);

  const { change } = editor;
  const played = entry.kind === "play" ? entry.play : null;
  const shown = isTrying ? null : picked ? picked.play : played;
  useLayoutEffect(() => change((draft) => draft.lay(shown?.tiles ?? [])), [shown, change]);

  // The best move need not have the highest equity.
  const moves = judgement?.topMoves.length
    ? [judgement.best, ...judgement.topMoves.filter((move) => keyOf(move) !== keyOf(judgement.best))]
    : [];
  // A missed bingo is named in the judgement, so it is not offered again as the best move.
  const hasBetter =
    judgement?.grade &&
    judgement.grade !== "best" &&
    !sameData(judgement.missedBingo ?? undefined, judgement.best.play);
  const pick = (move: RatedMove): void =>
    setActivity({ turn, picked: picked && keyOf(picked) === keyOf(move) ? undefined : move });
  const tryMove = (event: TurnEvent): void =>
    setActivity({ turn, isTrying: true, tried: timeline.instead(turn, event) });
  const heading = t("reviewApp.turn", { number: turn + 1, all: timeline.turns.length });
  const players = seats.map((seat, place) => ({ ...seat, score: scores[place], rackSize: 0, resigned: false }));

  const buttons = (
    <>
      <Button icon={ChevronLeft} iconOnly repeatable disabled={turn === 0} onClick={() => goTo(turn - 1)}>
        {t("reviewApp.previous")}
      </Button>
      <Button
        icon={ChevronRight}
        iconOnly
        repeatable
        disabled={turn === timeline.turns.length - 1}
        onClick={() => goTo(turn + 1)}
      >
        {t("reviewApp.next")}
      </Button>
      <Button icon={RotateCcw} disabled={!canRetry} onClick={() => setActivity({ turn, isTrying: true })}>
        {t("reviewApp.retry")}
      </Button>
      <Button icon={Play} disabled={!view || isOver} onClick={onPlayOn}>
        {t("wordsApp.game.playOn")}
      </Button>
    </>
  );
  const verdict = (): ReactNode => {
    if (picked) return `${t("wordsApp.analysis.shown", { move: describeMove(t, picked) })}.`;
    if (judgement === undefined) return null;
    return isOver ? t("reviewApp.over") : <JudgementText {...{ judgement, rules }} />;
  };
  // One button shows the best move and goes back from it, so that it keeps a keyboard's focus.
  const offered = picked ?? (hasBetter ? judgement.best : undefined);
  const playedPanel = (
    <TurnPanel label={heading} buttons={buttons}>
      <PanelText>
        <p>
          <strong>{heading}.</strong> {describeEntry(t, entry, seats[mover].name, true)}{" "}
          {isWithdrawn && `${t("review.withdrawn", { count: entry.points })}.`}
        </p>
        {status}
        <p>
          {verdict()}{" "}
          {offered && (
            <button type="button" onClick={() => pick(offered)}>
              {picked ? t("reviewApp.backToPlayed") : t("wordsApp.analysis.best", { move: describeMove(t, offered) })}
            </button>
          )}
        </p>
      </PanelText>
    </TurnPanel>
  );

  return (
    <TableLayout
      layout={rules.layout}
      backTo={props.backTo}
      below={!isTrying && tables}
      top={<Scores view={{ players, mover, end: null, leaders: [] }} />}
      board={
        <BoardAndRack
          editor={editor}
          showsMove={!isTrying}
          onSubmit={() => canRetry && editor.play && tryMove({ kind: "play", play: editor.play })}
        />
      }
      turn={
        isTrying ? (
          <RetryPanel
            {...{ editor, computer, tried }}
            limits={live.limitsOf(turn)}
            name={seats[mover].name}
            canExchange={Boolean(view?.canExchange)}
            onTry={tryMove}
            onReveal={() => setActivity({ turn })}
          />
        ) : (
          playedPanel
        )
      }
    >
      {note && !isTrying && (
        <Panel title={t("reviewApp.note")}>
          <p>{note}</p>
        </Panel>
      )}
      <ListPanel title={t("wordsApp.review.best")} aside={list && t("analysis.list", { name: list })}>
        {isTrying ? (
          <p className={styles.movesHidden}>{t("reviewApp.hidden")}</p>
        ) : (
          <>
            {judgement && <Explanation {...{ judgement, picked }} before={review.chances?.[mover][turn]} />}
            <MoveList moves={moves} current={keyOf(picked ?? { move: { kind: "pass" }, play: played })} onPick={pick} />
          </>
        )}
      </ListPanel>
      {!isTrying && chart}
    </TableLayout>
  );
}
