import { Check, Eye, Lightbulb } from "lucide-react";
import { type ReactNode, useMemo, useReducer } from "react";
import { describePuzzleHint, describeStep } from "../../../messages/describe-study.ts";
import { wordsMissing } from "../../../words/rules/game.ts";
import type { Move } from "../../../words/rules/move.ts";
import { seatViewOf } from "../../../words/rules/seat-view.ts";
import { subtract } from "../../../words/rules/tiles.ts";
import { PUZZLE_HINTS, type PuzzleAttempt, type Step } from "../../../words/study/puzzle.ts";
import { useT } from "../../platform/language.ts";
import { useTask } from "../../platform/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { useComputer } from "../computer/computer.ts";
import { useJob } from "../computer/use-job.ts";
import { Meanings, WithMeanings } from "../lists/meanings.tsx";
import { BoardAndRack } from "../table/board-and-rack.tsx";
import { TableLayout } from "../table/layout.tsx";
import { Panel } from "../table/panel.tsx";
import { PlayPreview } from "../table/play-preview.tsx";
import { TurnButtons } from "../table/turn-buttons.tsx";
import { PanelText, TurnPanel } from "../table/turn-panel.tsx";
import { TypedMove } from "../table/typed-move.tsx";
import { useDraftEditor } from "../table/use-draft-editor.ts";
import styles from "./study.module.css";

interface PuzzleTableProps {
  /** It must not change while the component lives. */
  readonly attempt: PuzzleAttempt;
  readonly heading: string;
  readonly task: string;
  /** The answer may be an exchange or a pass. */
  readonly anyMove?: boolean;
  /** Said once the puzzle is over, in place of the answer and its meaning. */
  readonly moral?: string;
  /** The buttons for when it is over. */
  readonly after: ReactNode;
  onStep?(step: Step): void;
  readonly children?: ReactNode;
}

/** A puzzle on the board, with its tries and hints. Once it is over, the answer lies on the board. */
export function PuzzleTable(props: PuzzleTableProps): ReactNode {
  const { attempt, heading, task, anyMove, moral, after, onStep, children } = props;
  const t = useT();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { game, puzzle, hints, best } = attempt;
  const answer = attempt.state === "open" ? undefined : attempt.answer;
  const view = useMemo(() => {
    const seen = seatViewOf(game, 0);
    if (!answer?.play) return seen;
    return { ...seen, board: seen.board.with(answer.play.tiles), rack: subtract(seen.rack, answer.tiles) };
  }, [game, answer]);

  const computer = useComputer(game.rules.tiles, puzzle.list);
  const lexicon = useJob(computer.vocabulary).value?.lexicon;
  const editor = useDraftEditor(view, lexicon && ((play) => wordsMissing(play, lexicon)));
  const trying = useTask();
  const take = (step: Step): void => {
    editor.change((draft) => draft.recall());
    onStep?.(step);
    redraw();
  };
  const submit = (move: Move): void =>
    trying.startIfIdle(async () => take(attempt.try(move, (await computer.vocabulary())?.lexicon)), editor.refuse);
  const check = (): void => {
    if (!answer && editor.draft.tiles.length > 0) submit({ kind: "play", tiles: editor.draft.tiles });
  };

  const isLastHint = hints.length === PUZZLE_HINTS.length - 1;
  const buttons = (
    <>
      <Button icon={isLastHint ? Eye : Lightbulb} iconOnly={anyMove} onClick={() => take(attempt.hint())}>
        {t(isLastHint ? "studyApp.showAnswer" : "wordsTable.game.hint")}
      </Button>
      {anyMove ? (
        <TurnButtons {...{ view, editor, submit }} />
      ) : (
        <Button variant="primary" icon={Check} busy={trying.running} disabled={!editor.play} onClick={check}>
          {t("wordsTable.turn.play")}
        </Button>
      )}
    </>
  );
  const said = describeStep(t, attempt);

  return (
    <WithMeanings letters={game.rules.tiles.letters} list={puzzle.list}>
      <TableLayout
        layout={game.rules.layout}
        top={
          <div className={styles.task}>
            <h2 className="eyebrow">{heading}</h2>
            <p>{task}</p>
          </div>
        }
        board={
          <BoardAndRack
            editor={editor}
            marked={answer?.play?.tiles}
            pointedAt={!answer && best.play && hints.includes("where") ? [best.play.words[0].start] : undefined}
            onSubmit={check}
          />
        }
        turn={
          <TurnPanel label={t("wordsTable.turn.title")} buttons={answer ? after : buttons} className={styles.turn}>
            <PanelText>
              {answer ? (
                <p>
                  {moral ?? <strong className={styles[attempt.state]}>{said}</strong>}{" "}
                  {!moral && answer.play && <Meanings words={[answer.play.words[0].text]} brief />}
                </p>
              ) : (
                <PlayPreview editor={editor}>
                  {said || <span className="soft">{t("wordsTable.turn.how")}</span>}
                </PlayPreview>
              )}
            </PanelText>
          </TurnPanel>
        }
      >
        {!answer && <TypedMove editor={editor} onSubmit={submit} />}
        {!answer && hints.length > 0 && (
          <Panel title={t("studyApp.hints")}>
            {hints.map((hint) => (
              <p key={hint}>{describePuzzleHint(t, attempt, hint)}</p>
            ))}
          </Panel>
        )}
        {children}
      </TableLayout>
    </WithMeanings>
  );
}
