import clsx from "clsx";
import { type ReactNode, useId, useMemo } from "react";
import type { Turn } from "../../../marbles/game.ts";
import { useT } from "../../platform/language.ts";
import { useSize } from "../../ui/use-size.ts";
import { spell } from "../describe.ts";
import { Aiming, type Controls } from "./aiming.tsx";
import { BoardView } from "./board-view.tsx";
import { GrooveGeometry } from "./groove-geometry.ts";
import { handleKey, type Shortcuts } from "./keys.ts";
import styles from "./marbles-table.module.css";
import { PoolView } from "./pool-view.tsx";
import type { BoardAnimation } from "./use-animation.ts";

interface MarblesTableProps {
  readonly animation: BoardAnimation;
  readonly preview?: Turn;
  readonly advised?: number;
  /** The solver's score, or `null` while it is being worked out. */
  readonly par?: number | null;
  /** The length of a short groove, for an example that cannot run out of room. */
  readonly sockets?: number;
  /** Without them, the table is only for looking at. */
  readonly controls?: Controls;
  readonly shortcuts?: Shortcuts;
  /** Laid at the top. */
  readonly head?: ReactNode;
  /** Laid under the board. */
  readonly children?: ReactNode;
}

/** With this much room or less, the figure turns into a warning. */
const LITTLE_ROOM = 5;

/**
 * The score, the pool and the board, as every screen of Marbles shows them. The table is never taller than the
 * window, and the board takes the height that the rest leaves, so all that a turn needs is in view at once.
 */
export function MarblesTable(props: MarblesTableProps): ReactNode {
  const { animation, preview, advised, par, sockets, controls, shortcuts, head, children } = props;
  const t = useT();
  const descriptionId = useId();
  const [ref, width, height] = useSize();
  const geometry = useMemo(() => new GrooveGeometry(width, height, sockets), [width, height, sockets]);
  const { board, pool, frame, playing } = animation;
  const view = width > 0 && <BoardView geometry={geometry} frame={frame} {...(playing ? {} : { preview, advised })} />;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside it.
    <div
      className={clsx("felt", styles.table)}
      onKeyDown={(event) => handleKey(event, { geometry, animation, aimed: preview?.move, controls, shortcuts })}
    >
      {head}
      <div className={styles.status}>
        <dl className={styles.figures}>
          <Figure name="score" value={animation.score} className={styles.score} />
          {par !== undefined && <Figure name="par" value={par ?? "…"} />}
          <Figure name="pool" value={pool.length} />
          {sockets === undefined && (
            <Figure
              name="room"
              value={Math.max(board.room, 0)}
              className={clsx(board.room <= LITTLE_ROOM && styles.tight)}
            />
          )}
        </dl>
        <PoolView pool={pool} />
      </div>
      <div ref={ref} className={styles.board} data-board>
        <p id={descriptionId} className="sr-only">
          {t("appMarbles.table.boardIs", { marbles: spell(t, board.marbles) })}
        </p>
        {controls ? (
          <Aiming
            geometry={geometry}
            animation={animation}
            preview={preview}
            controls={controls}
            describedBy={descriptionId}
          >
            {view}
          </Aiming>
        ) : (
          view
        )}
      </div>
      {children}
    </div>
  );
}

interface FigureProps {
  readonly name: "score" | "par" | "pool" | "room";
  readonly value: number | string;
  readonly className?: string;
}

function Figure({ name, value, className }: FigureProps): ReactNode {
  const t = useT();
  return (
    <div className={className}>
      <dt className="eyebrow">{t(`appMarbles.table.${name}`)}</dt>
      <dd key={value} data-figure={name}>
        {value}
      </dd>
    </div>
  );
}
