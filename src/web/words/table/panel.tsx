import clsx from "clsx";
import { type CSSProperties, type ReactNode, useId } from "react";
import type { Play } from "../../../words/rules/play.ts";
import { squareName } from "../../../words/rules/square.ts";
import { isBlank } from "../../../words/rules/tiles.ts";
import styles from "./panels.module.css";

interface PanelProps {
  readonly title: string;
  /** Beside the title. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** A card beside the board. */
export function Panel({ title, aside, children, className }: PanelProps & { readonly className?: string }): ReactNode {
  const id = useId();
  return (
    <section className={clsx(styles.panel, className)} aria-labelledby={id}>
      <div className={styles.head}>
        <h2 id={id} className="eyebrow">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

/**
 * A card that takes the height that is left, and scrolls.
 * @param fromEnd Keeps the end of the list in view, as it grows.
 */
export function ListPanel({ children, fromEnd, ...head }: PanelProps & { readonly fromEnd?: boolean }): ReactNode {
  return (
    <Panel {...head} className={styles.tall}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div className={clsx(styles.scroller, fromEnd && styles.fromEnd)} tabIndex={0}>
        {children}
      </div>
    </Panel>
  );
}

/** Gives an element its seat's colour, the same as in the review's chart. */
export function seatColour(seat: number): CSSProperties {
  return { "--seat": `var(--series-${seat + 1})` } as CSSProperties;
}

/** The cell that says whose row or column it is. */
export function PlayerCell({ seat, name, scope = "row" }: { seat: number; name: string; scope?: string }): ReactNode {
  return (
    <th scope={scope} className={styles.player} style={seatColour(seat)}>
      <span className={styles.dot} />
      {name}
    </th>
  );
}

/** A play as it is typed, `8H WORD`, set for a list. */
export function PlayText({ play }: { readonly play: Play }): ReactNode {
  const [{ start, direction, text }] = play.words;
  return (
    <>
      <span className={styles.place}>{squareName(start, direction)}</span> <WordText text={text} />
    </>
  );
}

/** A word, with its blanks set apart. They are shown as capitals, as a small L reads as an I. */
export function WordText({ text }: { readonly text: string }): ReactNode {
  return (
    <span className={styles.word}>
      {/* biome-ignore lint/suspicious/noArrayIndexKey: a letter has no name but its place. */}
      {Array.from(text, (letter, place) => (isBlank(letter) ? <u key={place}>{letter}</u> : letter))}
    </span>
  );
}

/** The names of a list's columns, for screen readers. */
export function HiddenHeadings({ names }: { readonly names: readonly string[] }): ReactNode {
  return (
    <thead className="sr-only">
      <tr>
        {names.map((name) => (
          <th key={name}>{name}</th>
        ))}
      </tr>
    </thead>
  );
}
