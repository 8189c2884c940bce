import { GraduationCap } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { describeMistakes } from "../../../messages/describe-study.ts";
import type { PlayedGame } from "../../../words/analysis/review/decisions.ts";
import type { Review } from "../../../words/analysis/review/review.ts";
import { exercisesFor, mistakesOf } from "../../../words/study/mistakes.ts";
import { useT } from "../../platform/language.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import type { Computer } from "../computer/computer.ts";
import { useJob } from "../computer/use-job.ts";
import { Panel } from "../table/panel.tsx";
import { DUE_ROUTE } from "./quiz-route.ts";
import { studyStore } from "./store.ts";
import styles from "./study.module.css";
import { useStudy } from "./use-study.ts";

interface StudyMistakesProps {
  readonly game: PlayedGame;
  readonly review: Review;
  /** The one that judged the game. */
  readonly computer: Computer;
}

/** For each person in a reviewed game, one press that turns their mistakes into cards and puzzles. */
export function StudyMistakes({ game, review, computer }: StudyMistakesProps): ReactNode {
  const t = useT();
  const study = useStudy();
  const list = useJob(computer.vocabulary).value;
  const all = useMemo(() => list && mistakesOf({ game, review, list }), [game, review, list]);
  if (!study || !all?.length) return null;

  return (
    <Panel title={t("studyApp.mistakes.title")}>
      {all.map((mistakes, place) => {
        const facts = { name: mistakes.name, what: describeMistakes(t, mistakes) };
        const exercises = exercisesFor(mistakes, study, Date.now());
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: players may share a name, and never change places.
          <div key={place} className={styles.offer}>
            <p role="status">{t(exercises.length > 0 ? "studyApp.mistakes.found" : "study.mistakes.added", facts)}</p>
            {exercises.length > 0 ? (
              <Button variant="primary" icon={GraduationCap} onClick={() => studyStore.keep({ exercises })}>
                {t("studyApp.mistakes.add")}
              </Button>
            ) : (
              <LinkButton href={DUE_ROUTE}>{t("studyApp.practise")}</LinkButton>
            )}
          </div>
        );
      })}
    </Panel>
  );
}
