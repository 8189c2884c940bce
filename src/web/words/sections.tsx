// Words has three sections: Play, Study and Analyse. Each has a tab, and a screen that leads to all that is in it.
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useT } from "../platform/language.ts";
import { Page } from "../ui/page.tsx";
import styles from "./sections.module.css";

const SECTIONS = { play: "/words", study: "/words/study", analyse: "/words/analyse" } as const;

type Section = keyof typeof SECTIONS;

interface SectionPageProps {
  readonly section: Section;
  /** For a screen within the section. The section's own screen is named by its tab. */
  readonly title?: string;
  /** Buttons beside the tabs. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function SectionPage({ section, title, actions, children }: SectionPageProps): ReactNode {
  const t = useT();
  const sectionName = section === "play" ? t("common.menu.words") : t(`wordsApp.sections.${section}`);
  return (
    <Page title={title ?? sectionName} hideTitle>
      <div className={styles.bar}>
        <nav className={styles.tabs} aria-label={t("common.menu.words")}>
          {Object.entries(SECTIONS).map(([name, href]) => (
            <Link key={name} href={href} aria-current={name === section || undefined}>
              {t(`wordsApp.sections.${name as Section}`)}
            </Link>
          ))}
        </nav>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </Page>
  );
}

interface ScreenLink {
  readonly href: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly about: string;
}

/** A card of links to screens, each with a line on what it is for. */
export function Links({ links }: { readonly links: readonly ScreenLink[] }): ReactNode {
  return (
    <ul className={`card ${styles.links}`}>
      {links.map(({ href, icon: Icon, title, about }) => (
        <li key={href}>
          <Link href={href} className={styles.link}>
            <Icon size="1.4rem" aria-hidden />
            <strong>{title}</strong> <span>{about}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
