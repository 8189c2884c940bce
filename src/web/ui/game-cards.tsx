// A list of games to go back to, whether they are kept in this browser or on a server.
import { Trash2 } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Link } from "wouter";
import { useT } from "../platform/language.ts";
import { Button } from "./button.tsx";
import styles from "./game-cards.module.css";

const SHOWN_AT_FIRST = 6;

interface GameCardsProps {
  readonly title: string;
  /** A line under the heading. */
  readonly note?: ReactNode;
  readonly children: readonly ReactNode[];
}

/** A heading and the first few cards, with a button for more. */
export function GameCards({ title, note, children }: GameCardsProps): ReactNode {
  const t = useT();
  const headingId = useId();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <section className="stack" aria-labelledby={headingId}>
      <h2 id={headingId} tabIndex={-1}>
        {title}
      </h2>
      {note && <p className={`note ${styles.note}`}>{note}</p>}
      <ul className={styles.list}>{children.slice(0, shown)}</ul>
      {children.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown * 4)}>
          {t("app.games.more")}
        </Button>
      )}
    </section>
  );
}

interface GameCardProps {
  readonly href: string;
  readonly picture: ReactNode;
  readonly title: string;
  /** The lines under the title. */
  readonly children: ReactNode;
  readonly removeLabel: string;
  onRemove(): void;
  onOpen?(): void;
}

export function GameCard({ href, picture, title, children, removeLabel, onRemove, onOpen }: GameCardProps): ReactNode {
  const remove = (button: HTMLElement): void => {
    // The button is about to go, and a keyboard must not lose its place.
    button.closest("section")?.querySelector("h2")?.focus();
    onRemove();
  };
  return (
    <li className={styles.entry}>
      <span className={styles.picture} aria-hidden>
        {picture}
      </span>
      <Link href={href} onClick={onOpen}>
        <strong>{title}</strong>
        {children}
      </Link>
      <Button variant="quiet" icon={Trash2} iconOnly onClick={({ currentTarget }) => remove(currentTarget)}>
        {removeLabel}
      </Button>
    </li>
  );
}
