import clsx from "clsx";
import { Files, FolderOpen, Telescope } from "lucide-react";
import { type ReactNode, useCallback, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { PlanszaError } from "../../../core/errors.ts";
import { isGameFile } from "../../../words/analysis/review/game-files.ts";
import { sumUpReviews } from "../../../words/analysis/review/summary.ts";
import { useT } from "../../platform/language.ts";
import { useStore } from "../../platform/use-store.ts";
import { Button, FilesButton } from "../../ui/button.tsx";
import { ErrorText } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { JobStatus } from "../computer/job-status.tsx";
import { type Job, useJob } from "../computer/use-job.ts";
import { HiddenHeadings, Panel } from "../table/panel.tsx";
import panels from "../table/panels.module.css";
import { type ChosenGames, chooseGames, chosenGames } from "./chosen-games.ts";
import { reviewRoute } from "./record.ts";
import styles from "./review.module.css";
import { SummaryTable } from "./review-tables.tsx";
import { DEEPER } from "./use-review.ts";

/** Reviews several games, and sums them up for each player. */
export function ManyGamesScreen(): ReactNode {
  const t = useT();
  const chosen = useStore(chosenGames);
  const results = useStore(chosen.results);
  const limits = useStore(chosen.limits);
  const [error, setError] = useState<unknown>();
  const outcome = useJob(useCallback<Job<void>>((options) => chosen.review(limits, options), [chosen, limits]));
  const choose = (files: File[]): Promise<void> => chooseGames(files).then(() => setError(undefined), setError);

  const reviewed = chosen.games.flatMap(({ game }, place) => {
    const review = results[place];
    return review && !(review instanceof PlanszaError) ? { game, review } : [];
  });
  const faults = [...chosen.faults, ...results.filter((result) => result instanceof PlanszaError)];

  return (
    <Page title={t("reviewApp.many.title")}>
      <p className="soft">{t("reviewApp.many.about")}</p>
      <div className="row">
        <FilesButton icon={Files} asksFor="files" onFiles={choose}>
          {t("reviewApp.many.files")}
        </FilesButton>
        <FilesButton
          icon={FolderOpen}
          asksFor="folder"
          onFiles={(files) => choose(files.filter((file) => isGameFile(file.webkitRelativePath || file.name)))}
        >
          {t("reviewApp.many.folder")}
        </FilesButton>
        {reviewed.length > 0 && (
          <Button
            icon={Telescope}
            disabled={outcome.isRunning || limits === DEEPER}
            onClick={() => (chosen.limits.value = DEEPER)}
          >
            {t("reviewApp.deeper")}
          </Button>
        )}
      </div>
      <ErrorText error={error} />
      {faults.map((fault) => (
        <ErrorText key={fault.message} error={fault} />
      ))}
      {chosen.games.length > 0 && <JobStatus outcome={outcome} label={t("reviewApp.many.working")} />}
      {reviewed.length > 0 && (
        <>
          <div className={styles.players}>
            {sumUpReviews(reviewed).map((player) => (
              <Panel key={player.name} title={player.name} aside={t("reviewApp.many.count", { count: player.games })}>
                <SummaryTable players={[player]} />
              </Panel>
            ))}
          </div>
          <p className="note">
            {t("review.notes.loss")} {t("review.notes.split")} {t("review.notes.means")}
          </p>
        </>
      )}
      {chosen.games.length > 0 && <GameList games={chosen.games} />}
    </Page>
  );
}

/** Each row opens that game's own review. */
function GameList({ games }: Pick<ChosenGames, "games">): ReactNode {
  const t = useT();
  return (
    <Panel title={t("review.columns.games")}>
      <table className={clsx(panels.sheet, styles.games)}>
        <HiddenHeadings names={[t("reviewApp.many.file"), t("reviewApp.many.players"), t("reviewApp.scores")]} />
        <tbody>
          {games.map(({ file, gcg, game }) => (
            <tr key={file}>
              <td>
                <button type="button" onClick={() => navigate(reviewRoute(gcg))}>
                  {file}
                </button>
              </td>
              <td className="soft">{game.seats.map(({ name }) => name).join(", ")}</td>
              <td className={panels.figure}>{game.last.scores.join(" : ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
