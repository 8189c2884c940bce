import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { describeResult } from "../../../messages/describe-words.ts";
import type { Move, PlacedTile } from "../../../words/rules/move.ts";
import type { Play } from "../../../words/rules/play.ts";
import { hasChallenges } from "../../../words/rules/rules.ts";
import { lastPlayOf, type SeatView } from "../../../words/rules/seat-view.ts";
import { type Square, squareName } from "../../../words/rules/square.ts";
import { useT } from "../../platform/language.ts";
import { useTask } from "../../platform/use-task.ts";
import { spellTiles } from "../board/labels.ts";
import { WordsAppError } from "../errors.ts";
import { WithMeanings } from "../lists/meanings.tsx";
import { BoardAndRack } from "./board-and-rack.tsx";
import { TableLayout } from "./layout.tsx";
import panels from "./panels.module.css";
import { PlayPreview } from "./play-preview.tsx";
import { Scores } from "./scores.tsx";
import styles from "./turn.module.css";
import { TurnButtons } from "./turn-buttons.tsx";
import { TurnHistory } from "./turn-history.tsx";
import { TypedMove } from "./typed-move.tsx";
import { UnseenTiles } from "./unseen-tiles.tsx";
import { useDraftEditor } from "./use-draft-editor.ts";
import { useReadOut } from "./use-read-out.ts";

export interface WordsTableProps {
  /** The game's id, under which the rack's order and the tiles laid are remembered. */
  readonly id: string;
  readonly view: SeatView;
  /** Makes a move for the view's seat. The table shows the fault that it throws or rejects with. */
  play(move: Move): unknown;
  /** Lets the preview mark bad words, where the rules would refuse them anyway. */
  unknownWords?(play: Play): readonly string[];
  /** The name of the word list that explains the words that have been played. */
  readonly list?: string;
  /** Explains them even in a running game with challenges, where that tells a bad word from a good one. */
  readonly mayLookUp?: boolean;
  /** Sentences on what has just happened. */
  readonly news: readonly string[];
  /** A square to point at, and tiles to lay, as a hint gives them away. */
  readonly advice?: { readonly square?: Square; readonly tiles?: readonly PlacedTile[] };
  /** Shown in place of the rack. */
  readonly cover?: ReactNode;
  /** Shown above the news, such as a hint, or that the computer is thinking. */
  readonly status?: ReactNode;
  /** Something that awaits an answer. It gets all the room that it needs, and moves no button. */
  readonly banner?: ReactNode;
  /** The viewer will never move, and needs no buttons for it. */
  readonly isWatched?: boolean;
  /** Buttons that go before those of the moves, such as Undo. */
  readonly tools?: ReactNode;
  /** Says how the game ended, where there is more to it than the rules know. */
  readonly ending?: string;
  /** Buttons for when the game is over. */
  readonly afterGame?: ReactNode;
  /** More to show of a seat, such as its clock. */
  aside?(seat: number): ReactNode;
  /** Shown above the history. */
  readonly children?: ReactNode;
}

/** A game of Words as one seat sees it. It is given only a `SeatView`, so it serves local and hosted games alike. */
export function WordsTable(props: WordsTableProps): ReactNode {
  const { rules, players, end } = props.view;
  const isOff = !end && !props.mayLookUp && hasChallenges(rules, players.length);
  return (
    <WithMeanings letters={rules.tiles.letters} list={props.list} isOff={isOff}>
      <Table {...props} />
    </WithMeanings>
  );
}

function Table(props: WordsTableProps): ReactNode {
  const { id, view, play, news, advice, cover, status, banner, tools, afterGame, aside, children } = props;
  const t = useT();
  const editor = useDraftEditor(view, props.unknownWords, id);
  const [pointedPlay, setPointedPlay] = useState<Play>();
  const [lastSent, setLastSent] = useState<Move["kind"]>();
  const task = useTask();
  const { change } = editor;
  const isMyTurn = !view.end && view.seat === view.mover;
  const mayMove = !view.end && !props.isWatched;

  const submit = (move: Move): void =>
    task.startIfIdle(async () => {
      if (!view.end && !isMyTurn) throw new WordsAppError("not-your-turn");
      setLastSent(move.kind);
      await play(move);
      change((draft) => draft.recall());
    }, editor.refuse);

  const advised = advice?.tiles;
  useEffect(() => {
    if (advised) change((draft) => draft.lay(advised));
  }, [advised, change]);

  const result = view.end && [
    describeResult(t, view.players, view.leaders),
    props.ending ?? t(`wordGame.ends.${view.end}`),
  ];
  const prompt = isMyTurn ? t("wordsTable.turn.yours", { tiles: spellTiles(t, editor.draft.rack) }) : "";
  useReadOut(view.seat, news, isMyTurn, result?.join(" ") ?? prompt);

  return (
    <TableLayout
      layout={view.rules.layout}
      top={<Scores view={view} aside={aside} />}
      board={
        <BoardAndRack
          editor={editor}
          marked={(pointedPlay ?? lastPlayOf(view.entries)?.play)?.tiles}
          pointedAt={advice?.square && [advice.square]}
          cover={cover}
          onSubmit={() => editor.draft.tiles.length > 0 && submit({ kind: "play", tiles: editor.draft.tiles })}
        />
      }
      turn={
        <section className={clsx(panels.panel, styles.turn)} aria-label={t("wordsTable.turn.title")}>
          {banner}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <div className={styles.messages} tabIndex={0}>
            {result ? (
              <>
                <h2>{result[0]}</h2>
                <p className="soft">{result[1]}</p>
              </>
            ) : (
              <>
                <PlayPreview editor={editor} />
                {status}
                <News view={view} news={news} isLaying={editor.draft.tiles.length > 0} />
              </>
            )}
          </div>
          <div className={clsx(styles.buttons, styles.bar)}>
            {tools}
            {mayMove && <TurnButtons {...{ view, editor, submit }} sending={task.running ? lastSent : undefined} />}
            {result && afterGame}
          </div>
        </section>
      }
    >
      {mayMove && <TypedMove editor={editor} onSubmit={submit} />}
      {children}
      <TurnHistory view={view} onPoint={setPointedPlay} />
      <UnseenTiles view={view} />
    </TableLayout>
  );
}

/** Whose turn it is, and what has just happened or, before anything has, what to do. */
function News({ view, news, isLaying }: Pick<WordsTableProps, "view" | "news"> & { isLaying: boolean }): ReactNode {
  const t = useT();
  const { seat, mover, players, board, awaitsLastWord } = view;
  if (seat !== mover) return <p>{news.join(" ") || t("wordsTable.turn.of", { name: players[mover].name })}</p>;
  const first = board.isEmpty && t("words.errors.start-uncovered", { square: squareName(board.layout.start) });
  return (
    <p>
      {players.length > 1 && <strong className={styles.yours}>{t("wordsTable.turn.yoursShort")} </strong>}
      {news.join(" ")} {awaitsLastWord && t("words.errors.last-play-waits")}
      {news.length === 0 && !isLaying && (
        <span className="soft">
          {t("wordsTable.turn.how")} {first}
        </span>
      )}
    </p>
  );
}
