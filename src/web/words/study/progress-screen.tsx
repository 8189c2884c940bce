import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { describeSuggestion } from "../../../messages/describe-study.ts";
import { tenths } from "../../../messages/numbers.ts";
import type { Level } from "../../../words/bots/levels.ts";
import { mean, OUTCOMES, Progress } from "../../../words/study/progress.ts";
import { currentLocale, useT } from "../../platform/language.ts";
import { Button } from "../../ui/button.tsx";
import { Chart } from "../../ui/chart.tsx";
import { JobStatus } from "../computer/job-status.tsx";
import { useJob } from "../computer/use-job.ts";
import { SectionPage } from "../sections.tsx";
import { lastPlan, startPlan } from "../setup/plan.ts";
import { reviewFinished } from "./results.ts";
import styles from "./study.module.css";
import { useStudy } from "./use-study.ts";

/** The series that share a chart. */
const CHARTS = [["points"], ["loss"], ["bingos", "missed"]] as const;

/** The results of finished games, which fill in as the games are reviewed. */
export function ProgressScreen(): ReactNode {
  const t = useT();
  const study = useStudy();
  const reviewing = useJob(reviewFinished);
  const progress = new Progress(study?.results ?? []);
  const { results, series } = progress;
  const figure = (value: number): string => tenths(value, currentLocale());

  return (
    <SectionPage section="study" title={t("study.progress.title")}>
      {study && (
        <section className={`card ${styles.offer}`}>
          <div>
            <h2>{describeSuggestion(t, progress)}</h2>
            <p className="soft">
              {results.length > 0 ? t("study.progress.games", { count: results.length }) : t("study.progress.none")}
            </p>
          </div>
          <Button variant="primary" icon={Play} onClick={() => playAgainst(progress.suggestion.level)}>
            {t("wordsApp.setup.start")}
          </Button>
        </section>
      )}
      {(reviewing.share !== undefined || !reviewing.isRunning) && (
        <JobStatus outcome={reviewing} label={t("study.progress.working")} />
      )}
      <div className={styles.cards}>
        {CHARTS.filter(([first]) => series[first].length > 0).map((names) => {
          const lines = names.map((name) => ({ label: t(`study.progress.series.${name}`), values: series[name] }));
          const facts = lines.map(({ label, values }) =>
            t("studyApp.figures", { label, mean: figure(mean(values)), last: figure(values[values.length - 1]) }),
          );
          return (
            <section key={names[0]} className="card stack">
              <h2>{t(`studyApp.charts.${names[0]}`)}</h2>
              <Chart label={facts.join(" ")} series={lines} first={1} selected={lines[0].values.length - 1} />
              <p className="note" aria-hidden>
                {facts.join(" ")}
              </p>
            </section>
          );
        })}
        <Levels levels={progress.levels} />
      </div>
      <p className="note">{t("studyApp.counted")}</p>
    </SectionPage>
  );
}

function Levels({ levels }: Pick<Progress, "levels">): ReactNode {
  const t = useT();
  if (levels.length === 0) return null;
  return (
    <section className="card stack">
      <h2>{t("study.progress.levels")}</h2>
      <table className={styles.levels}>
        <thead>
          <tr>
            {(["level", ...OUTCOMES] as const).map((name) => (
              <th key={name} className={styles[name]}>
                {t(`study.progress.columns.${name}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map((row) => (
            <tr key={row.level}>
              <th scope="row">
                {t(`opponents.names.${row.level}`)}
                <span className={styles.bar}>
                  {OUTCOMES.map((name) => (
                    <span key={name} className={styles[name]} style={{ flex: row[name] }} />
                  ))}
                </span>
              </th>
              {OUTCOMES.map((name) => (
                <td key={name}>{row[name]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Starts a game like the last, but against this level alone. */
function playAgainst(level: Level): Promise<void> {
  const plan = lastPlan();
  const person = plan.seats.find(({ bot }) => !bot) ?? { name: "" };
  return startPlan({ ...plan, seats: [person, { name: "", bot: level }] });
}
