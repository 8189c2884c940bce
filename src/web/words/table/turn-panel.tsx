// The card beside the rack in a review, in a puzzle and on the analysis board. It keeps one height whatever it says, so
// that the board above it keeps its size and the buttons stay under the finger.
import clsx from "clsx";
import type { ReactNode } from "react";
import panels from "./panels.module.css";
import styles from "./turn-panel.module.css";

interface TurnPanelProps {
  readonly label: string;
  /** One row of them. */
  readonly buttons: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function TurnPanel({ label, buttons, className, children }: TurnPanelProps): ReactNode {
  return (
    <section className={clsx(panels.panel, styles.panel, className)} aria-label={label}>
      <div className={styles.body}>{children}</div>
      <div className={styles.buttons}>{buttons}</div>
    </section>
  );
}

/** What the panel has to say. The rare text that is too long for it scrolls. */
export function PanelText({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div role="status" className={styles.text} tabIndex={0}>
      {children}
    </div>
  );
}
