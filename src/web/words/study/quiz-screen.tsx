import { ArrowRight, RotateCw, Trash2 } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { useParams } from "wouter";
import { orFault, PlanszaError } from "../../../core/errors.ts";
import { describeDue, describeQuizEnd, puzzleSeats } from "../../../messages/describe-study.ts";
import type { Exercise, Grade } from "../../../words/study/exercise.ts";
import { type Puzzle, PuzzleAttempt } from "../../../words/study/puzzle.ts";
import { Quiz } from "../../../words/study/quiz.ts";
import { currentLocale, currentT, useT } from "../../platform/language.ts";
import { useStore } from "../../platform/use-store.ts";
import { NotFound } from "../../shell/error-screens.tsx";
import { Button, DelayedButton, LinkButton } from "../../ui/button.tsx";
import { ErrorText } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { ask } from "../../ui/question.tsx";
import { JobStatus } from "../computer/job-status.tsx";
import { useJob } from "../computer/use-job.ts";
import { WordsAppError } from "../errors.ts";
import { findList, loadNamedList } from "../lists/catalogue.ts";
import { CardView } from "./card-view.tsx";
import { PuzzleTable } from "./puzzle-table.tsx";
import { deckOf } from "./quiz-route.ts";
import { CALENDAR, studyStore } from "./store.ts";
import styles from "./study.module.css";

/** A quiz on the deck that the route names or, if it names none, on what is due. */
export function QuizScreen(): ReactNode {
  const t = useT();
  const { list: name = "", deck: deckText } = useParams();
  const deck = useMemo(() => (deckText ? deckOf(deckText) : undefined), [deckText]);
  const outcome = useJob(
    useCallback(async () => {
      await studyStore.load();
      if (!deck) return Quiz.ofDue(studyStore, CALENDAR);
      // The router leaves the escapes of such marks as `&` in place, and URLSearchParams never throws at a stray `%`.
      const list = await findList([], new URLSearchParams(`list=${name}`).get("list") ?? "");
      if (!list) throw new WordsAppError("list-missing", { name });
      return Quiz.ofDeck(studyStore, CALENDAR, await loadNamedList(list), deck);
    }, [name, deck]),
  );
  if (name && !deck) return <NotFound />;
  return (
    <Page title={t("study.quiz.title")} hideTitle>
      {outcome.value ? (
        <Questions quiz={outcome.value} hasDeck={deck !== undefined} onMore={outcome.retry} />
      ) : (
        <JobStatus outcome={outcome} label={t("app.loading")} />
      )}
    </Page>
  );
}

function Questions({ quiz, hasDeck, onMore }: { quiz: Quiz; hasDeck: boolean; onMore(): void }): ReactNode {
  const t = useT();
  const study = useStore(studyStore.current);
  // The quiz moves on as soon as it has an answer, but the screen stays until the player has read it. Each asking gets
  // a copy of the exercise, so that one that is asked twice running starts afresh.
  const asking = (serial: number): { exercise?: Exercise; place: Quiz["place"]; serial: number } => ({
    exercise: quiz.current && { ...quiz.current },
    place: quiz.place,
    serial,
  });
  const [{ exercise, place, serial }, setAsked] = useState(() => asking(0));

  if (!exercise) {
    return (
      <section className={`card stack ${styles.quiz}`}>
        {quiz.size > 0 && <h2>{describeQuizEnd(t, quiz)}</h2>}
        <p>{describeDue(t, study, CALENDAR, currentLocale())}</p>
        <div className="row">
          <LinkButton href="/words/study">{t("studyApp.toStudy")}</LinkButton>
          {(hasDeck || study.dueBy(CALENDAR.endOfToday()).length > 0) && (
            <DelayedButton variant="primary" icon={RotateCw} onClick={onMore}>
              {t("studyApp.more")}
            </DelayedButton>
          )}
        </div>
      </section>
    );
  }

  const onNext = (): void => setAsked(asking(serial + 1));
  const remove = async (): Promise<void> => {
    if (!(await ask({ question: t("study.quiz.askRemove"), answer: t("study.quiz.remove") }))) return;
    await quiz.remove(exercise);
    onNext();
  };
  const props: QuestionProps = {
    heading: t("study.quiz.place", place),
    onAnswer: (grade) => void quiz.answer(grade),
    onNext,
    children: (
      <div className="row">
        <LinkButton href="/words/study" variant="quiet">
          {t("studyApp.toStudy")}
        </LinkButton>
        <Button variant="quiet" icon={Trash2} onClick={remove}>
          {t("study.quiz.remove")}
        </Button>
      </div>
    ),
  };
  return exercise.kind === "card" ? (
    <CardView card={exercise} {...props} />
  ) : (
    <OwnPuzzle key={serial} puzzle={exercise} {...props} />
  );
}

interface QuestionProps {
  readonly heading: string;
  onAnswer(grade: Grade): void;
  onNext(): void;
  readonly children: ReactNode;
}

function OwnPuzzle({ puzzle, heading, onAnswer, onNext, children }: QuestionProps & { puzzle: Puzzle }): ReactNode {
  const t = useT();
  const [attempt] = useState(() => orFault(() => new PuzzleAttempt(puzzle, puzzleSeats(currentT()))));
  if (attempt instanceof PlanszaError) {
    return (
      <div className={styles.quiz}>
        <ErrorText error={attempt} />
        {children}
      </div>
    );
  }
  const { scores, position } = attempt.game;
  const standing = scores.length > 1 && t("studyApp.standing", { scores: scores.join(":") });
  const bag = !position.bag.isEndless && t("wordGame.bag", { count: position.bag.size });
  return (
    <PuzzleTable
      attempt={attempt}
      anyMove
      heading={[heading, standing, bag].filter(Boolean).join(" · ")}
      task={t("study.puzzle.task")}
      onStep={() => attempt.state !== "open" && onAnswer(attempt.grade)}
      after={
        <DelayedButton variant="primary" icon={ArrowRight} onClick={onNext}>
          {t("study.quiz.next")}
        </DelayedButton>
      }
    >
      {children}
    </PuzzleTable>
  );
}
