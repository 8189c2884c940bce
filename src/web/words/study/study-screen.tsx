import { CalendarDays, ChartLine, CircleHelp, Download, FolderOpen, GraduationCap, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { describeDaily, describeDeck, describeDue } from "../../../messages/describe-study.ts";
import { stepsOf } from "../../../words/study/daily.ts";
import { DECK_NAMES } from "../../../words/study/decks.ts";
import { stateAfter } from "../../../words/study/puzzle.ts";
import { IMPORT_LIMIT, makeStudyFile, parseStudyFile } from "../../../words/study/study-file.ts";
import { download, readParsed } from "../../platform/files.ts";
import { currentLocale, language, useT } from "../../platform/language.ts";
import { asText, preference } from "../../platform/preferences.ts";
import { useStore } from "../../platform/use-store.ts";
import { Button, FileButton, LinkButton } from "../../ui/button.tsx";
import { ErrorText, SelectField } from "../../ui/fields.tsx";
import { listOptions, useLists } from "../lists/catalogue.ts";
import { useChosenList } from "../lists/list-field.tsx";
import { Links, SectionPage } from "../sections.tsx";
import { dailyRoute, today } from "./daily-screen.tsx";
import { DUE_ROUTE, quizRoute } from "./quiz-route.ts";
import { reviewFinished } from "./results.ts";
import { CALENDAR, studyStore } from "./store.ts";
import styles from "./study.module.css";
import { useStudy } from "./use-study.ts";

const chosenList = preference("words.study-list", asText);

/** Every way to study. */
export function StudyScreen(): ReactNode {
  const t = useT();
  const study = useStudy() ?? studyStore.study;
  const lists = useLists();
  const list = useChosenList(lists, useStore(chosenList)).name;
  const daily = study.daily(today(), language.value);
  const isDailyOver = stateAfter(stepsOf(daily)) !== "open";

  return (
    <SectionPage section="study">
      <section className={`card ${styles.offer}`}>
        <p>{describeDue(t, study, CALENDAR, currentLocale())}</p>
        {study.dueBy(CALENDAR.endOfToday()).length > 0 && (
          <LinkButton href={DUE_ROUTE} variant="primary" icon={GraduationCap}>
            {t("studyApp.practise")}
          </LinkButton>
        )}
      </section>
      <div className={styles.cards}>
        <Links
          links={[
            {
              href: dailyRoute(daily.list),
              icon: CalendarDays,
              title: t("study.daily.title"),
              about: isDailyOver ? describeDaily(t, daily) : t("studyApp.about.daily"),
            },
            { href: "/words/search", icon: Search, title: t("lookupApp.title"), about: t("studyApp.about.search") },
            {
              href: "/words/progress",
              icon: ChartLine,
              title: t("study.progress.title"),
              about: t("studyApp.about.progress"),
            },
            {
              href: "/words/learn",
              icon: CircleHelp,
              title: t("study.lesson.title"),
              about: t("studyApp.about.lesson"),
            },
          ]}
        />
        <section className="card stack">
          <h2>{t("studyApp.decks")}</h2>
          <SelectField<string>
            label={t("wordGame.settings.lexicon")}
            value={list}
            options={listOptions(t, lists)}
            onChange={(name) => {
              chosenList.value = name;
            }}
          />
          <div className={styles.decks}>
            {DECK_NAMES.map((deck) => (
              <LinkButton key={deck} href={quizRoute(list, deck)}>
                {describeDeck(t, deck)}
              </LinkButton>
            ))}
          </div>
        </section>
      </div>
      <Transfer />
    </SectionPage>
  );
}

/** Takes the study to a file, and merges a file in. */
function Transfer(): ReactNode {
  const t = useT();
  const [{ changes, error }, setOutcome] = useState<{ changes?: Record<string, number>; error?: unknown }>({});
  const save = async (): Promise<void> => {
    // A review needs the game's save, which the file will not hold, so any that are missing are made now.
    await reviewFinished();
    download(`plansza-study-${today()}.json`, makeStudyFile(studyStore.study));
  };
  const open = async (file: File): Promise<void> => {
    try {
      setOutcome({ changes: await studyStore.import(await readParsed(file, IMPORT_LIMIT, parseStudyFile)) });
    } catch (error) {
      setOutcome({ error });
    }
  };
  return (
    <section className="card stack">
      <h2>{t("studyApp.transfer.title")}</h2>
      <p className="soft">{t("studyApp.transfer.about")}</p>
      <div className="row">
        <Button icon={Download} onClick={save}>
          {t("study.transfer.export")}
        </Button>
        <FileButton icon={FolderOpen} onFile={open}>
          {t("study.transfer.import")}
        </FileButton>
        <strong role="status">{changes && t("study.transfer.merged", changes)}</strong>
      </div>
      <ErrorText error={error} />
    </section>
  );
}
