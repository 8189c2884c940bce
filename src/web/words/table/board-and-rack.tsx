import clsx from "clsx";
import { ArrowDownAZ, ArrowDownToLine, Shuffle } from "lucide-react";
import { type ReactNode, useLayoutEffect } from "react";
import { Random } from "../../../core/random.ts";
import type { Square } from "../../../words/rules/square.ts";
import { useT } from "../../platform/language.ts";
import { announce } from "../../platform/notices.ts";
import { randomToken } from "../../platform/random.ts";
import { Button } from "../../ui/button.tsx";
import { type BoardControls, BoardGrid } from "../board/board-grid.tsx";
import { spellTiles } from "../board/labels.ts";
import { LetterTile } from "../board/letter-tile.tsx";
import { AnimatedTiles } from "./animated-tiles.tsx";
import { BlankPicker } from "./blank-picker.tsx";
import styles from "./board-and-rack.module.css";
import type { Draft } from "./draft.ts";
import { RackView } from "./rack-view.tsx";
import type { DraftEditor } from "./use-draft-editor.ts";
import { useDrag } from "./use-drag.ts";

interface BoardAndRackProps {
  readonly editor: DraftEditor;
  readonly marked?: readonly Square[];
  readonly pointedAt?: readonly Square[];
  /** Shown in place of the rack. */
  readonly cover?: ReactNode;
  /** The laid tiles are a move that is being shown, as in a review. A tap explains its words, and lifts no tile. */
  readonly showsMove?: boolean;
  /** The player pressed Enter on the board. */
  onSubmit(): void;
}

/** The board and the rack, with every way of moving tiles between them. */
export function BoardAndRack({ editor, marked, pointedAt, cover, showsMove, onSubmit }: BoardAndRackProps): ReactNode {
  const t = useT();
  const { draft, play, unknown, change } = editor;
  const { rules, board, cursor, unnamed } = draft;
  const [drag, dragHandlers] = useDrag((id, target) =>
    change((draft) => (target === undefined ? draft.takeBack(id) : draft.put(id, target))),
  );
  const dragged = draft.pieces.find(({ id }) => id === drag?.id);
  // While a piece is over the rack, the others make room for it.
  const shown = typeof drag?.target === "number" ? draft.put(drag.id, drag.target) : draft.takeBack(drag?.id);
  const hasLaid = draft.tiles.length > 0;
  // A player who is in the middle of laying a word has not asked for a meaning.
  const isLaying = hasLaid || draft.picked !== undefined;
  const explained = showsMove ? board.with(draft.tiles) : isLaying ? null : board;

  const hasLostKeys = Boolean(cover || unnamed);
  useLayoutEffect(() => (hasLostKeys ? () => queueMicrotask(returnKeysToBoard) : undefined), [hasLostKeys]);

  const confirm = (): void => {
    const next = draft.confirm();
    change(() => next);
    if (next.cursor.direction !== cursor.direction) announce(t(`wordGame.${next.cursor.direction}`));
  };
  const arrange = (next: Draft): void => {
    change(() => next);
    announce(spellTiles(t, next.rack));
  };
  const erase = (): void => change((draft) => draft.erase());
  const recall = (): void => change((draft) => draft.recall());
  const controls: BoardControls = {
    cursor,
    help: t("wordsTable.board.help"),
    keys: { Enter: onSubmit, " ": confirm, Backspace: erase, Delete: erase, Escape: recall },
    onMove: (square) => change((draft) => draft.aimAt(square)),
    onPress(square: Square): void {
      const isOnShownWord = showsMove && explained?.letterAt(square);
      if (!isOnShownWord) change((draft) => draft.pressSquare(square));
    },
    onLetter: (letter) => change((draft) => draft.type(letter)),
  };

  return (
    <>
      <AnimatedTiles
        className={clsx("felt", styles.boardAndRack)}
        arrangement={JSON.stringify([shown.pieces, drag?.id])}
        {...dragHandlers}
      >
        <BoardGrid
          {...{ rules, board, marked, controls, explained }}
          laid={shown.pieces.flatMap(({ id, laid }) => (laid ? { ...laid, id } : []))}
          pointedAt={typeof drag?.target === "object" ? [drag.target] : pointedAt}
          scored={play}
          isBad={unknown.length > 0}
        />
        <div className={styles.rackRow}>
          {cover ?? (
            <>
              <Button
                variant="quiet"
                icon={Shuffle}
                repeatable
                iconOnly
                onClick={() => arrange(draft.shuffle(new Random(randomToken())))}
              >
                {t("wordsTable.rack.shuffle")}
              </Button>
              <RackView draft={drag ? shown : draft} dragged={drag?.id} change={change} />
              <Button
                variant="quiet"
                icon={hasLaid ? ArrowDownToLine : ArrowDownAZ}
                iconOnly
                onClick={hasLaid ? recall : () => arrange(draft.sort())}
              >
                {t(hasLaid ? "wordsTable.rack.recall" : "wordsTable.rack.sort")}
              </Button>
            </>
          )}
        </div>
        {drag && dragged && (
          <span
            className={styles.dragged}
            style={{ left: drag.x, top: drag.y }}
            data-piece={drag.id}
            data-dragged
            aria-hidden
          >
            <LetterTile rules={rules} letter={dragged.laid?.letter ?? dragged.tile} />
          </span>
        )}
      </AnimatedTiles>
      {unnamed && (
        <BlankPicker
          rules={rules}
          onPick={(letter) => change((draft) => draft.name(letter))}
          onCancel={() => change((draft) => draft.takeBack(unnamed.id))}
        />
      )}
    </>
  );
}

/**
 * The cover's button takes the focus away with it. The blank's dialog gives the focus back, but in Chromium
 * not the caret, without which no letter can be typed.
 */
function returnKeysToBoard(): void {
  const keys = document.querySelector<HTMLElement>("[data-board-keys]");
  if (document.activeElement !== document.body && document.activeElement !== keys) return;
  keys?.blur();
  keys?.focus({ preventScroll: true });
}
