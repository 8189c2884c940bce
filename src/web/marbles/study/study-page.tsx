import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import screen from "../screen.module.css";
import styles from "./study.module.css";

/** A screen for looking at a game: the table, and a column of details. */
export function StudyPage(props: { title: string; table: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Page title={props.title} hideTitle className={screen.screen}>
      {props.table}
      <div className="stack">{props.children}</div>
    </Page>
  );
}

interface StudyHeadProps {
  /** The screen that this one was opened from. */
  readonly back: { readonly href: string; readonly label: string };
  readonly title: string;
  /** The result, in a few words. */
  readonly result?: string;
  /** More on the result, or on the search for it. */
  readonly children: ReactNode;
}

/** The top of such a screen's table: the way back, and the result. */
export function StudyHead({ back, title, result, children }: StudyHeadProps): ReactNode {
  return (
    <div className={styles.head}>
      <LinkButton href={back.href} icon={ArrowLeft} iconOnly>
        {back.label}
      </LinkButton>
      <div>
        <h2>
          {title}
          {result && <span className={styles.result}>: {result}</span>}
        </h2>
        {children}
      </div>
    </div>
  );
}
