import { Play } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import * as z from "zod/mini";
import { hash } from "../../../core/hash.ts";
import { Game } from "../../../marbles/game.ts";
import type { Loss, Review } from "../../../marbles/review.ts";
import { useT } from "../../platform/language.ts";
import { announce } from "../../platform/notices.ts";
import { unlessRefused } from "../../platform/preferences.ts";
import { useRemembered } from "../../platform/tab-memory.ts";
import { useTask } from "../../platform/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { Chart } from "../../ui/chart.tsx";
import { Progress } from "../../ui/fields.tsx";
import { routeOf, startGame } from "../saving.ts";
import { REVIEW_STEP, solverFor } from "../solver.ts";
import type { CoachedGame } from "../use-coached-game.ts";
import { BetterLineBar } from "./better-line-bar.tsx";
import { Losses } from "./losses.tsx";
import { Replay } from "./replay.tsx";
import { reachOf, scoresOf } from "./scores.ts";
import { StudyHead, StudyPage } from "./study-page.tsx";

const REVIEW_POSITION = z.object({
  /** How many moves have been played on the table. */
  count: z.int().check(z.gte(0)),
  /** The loss whose better line is on the table, in place of the moves played. */
  followed: z.optional(
    z.object({
      first: z.int(),
      last: z.int(),
      points: z.int(),
      better: z.readonly(z.array(z.int())),
      proved: z.boolean(),
    }),
  ),
});

/** Where in the review the player is. */
type ReviewPosition = z.infer<typeof REVIEW_POSITION>;

/** The player's moves beside the solver's: a chart, the moves that lost points, and the better line for each. */
export function ReviewScreen({ coached }: { readonly coached: CoachedGame }): ReactNode {
  const t = useT();
  const { game, par } = coached;
  const { review, progress, running, start, cancel } = useReview(coached);
  // Once the moves have changed, it is another review.
  const key = `marbles.review.${coached.id}.${hash(game.moves.join())}`;
  const [{ count, followed }, setPosition] = useRemembered(key, (recalled) => positionIn(game, recalled));
  const setCount = useCallback((count: number) => setPosition((position) => ({ ...position, count })), [setPosition]);

  const shown = useMemo(() => (followed ? betterGame(game, followed) : game), [game, followed]);
  // The line that leaves the game at its first loss is the best one known.
  const firstLoss = review?.losses[0];
  const best = useMemo(
    () => (firstLoss ? betterGame(game, firstLoss) : par && new Game(game.setup, par.moves)),
    [game, firstLoss, par],
  );
  const loss = followed ?? review?.losses.find(({ first }) => first === count + 1);
  const show = (count: number, followed?: Loss): void =>
    setPosition({ count: Math.min(count, game.turns.length), followed });
  const open = ({ first }: Loss): void => {
    show(first - 1);
    // On a phone, the table is out of sight above the list.
    scrollTo(0, 0);
  };

  const series = useMemo(
    () =>
      [
        { label: t("appMarbles.review.you"), values: scoresOf(game) },
        best && { label: t("appMarbles.review.solver"), values: scoresOf(best) },
        review && { label: t("appMarbles.review.reach"), values: reachOf(game, review) },
      ].filter((line) => line !== undefined),
    [game, best, review, t],
  );
  const head = (
    <StudyHead
      back={{ href: routeOf(coached.id), label: t("appMarbles.replay.toGame") }}
      title={t("appMarbles.review.title")}
      result={review && t("appMarbles.review.outOf", { score: review.score, par: review.par })}
    >
      {review && <ReviewSummary review={review} finished={game.end !== null} />}
      {running && <Progress label={t("appMarbles.review.working")} value={progress} />}
    </StudyHead>
  );
  const table = (
    <Replay head={head} game={shown} count={count} onCount={setCount} advised={followed ? undefined : loss?.better[0]}>
      <BetterLineBar
        loss={loss}
        betterScore={followed && shown.score}
        onSwitch={(loss) => show(loss.first - 1, followed ? undefined : loss)}
      />
    </Replay>
  );
  return (
    <StudyPage title={t("appMarbles.review.title")} table={table}>
      <div className="card stack">
        <Chart
          label={t("appMarbles.review.chart", { score: game.score, par: best?.score ?? "…" })}
          series={series}
          selected={followed ? undefined : count}
          marks={review?.losses.map(({ first }) => ({ series: series.length - 1, index: first - 1 }))}
          onSelect={show}
        />
        {review && <Losses game={game} losses={review.losses} selected={loss} onSelect={open} />}
        {!review && (
          <Button onClick={running ? cancel : start}>
            {t(running ? "appMarbles.watch.stop" : "appMarbles.lesson.retry")}
          </Button>
        )}
      </div>
      <Button
        icon={Play}
        disabled={Boolean(shown.turns[count - 1]?.end)}
        onClick={() => startGame(new Game(game.setup, shown.moves.slice(0, count)))}
      >
        {t("appMarbles.review.playFromHere")}
      </Button>
    </StudyPage>
  );
}

function betterGame(game: Game, { first, better }: Loss): Game {
  return new Game(game.setup, [...game.moves.slice(0, first - 1), ...better]);
}

/** What was remembered, if it is a place in this game's review, and otherwise the start. */
function positionIn(game: Game, recalled: unknown): ReviewPosition {
  const position = REVIEW_POSITION.safeParse(recalled).data;
  const line = unlessRefused(() => (position?.followed ? betterGame(game, position.followed) : game));
  return position && line && position.count <= line.turns.length ? position : { count: 0 };
}

function ReviewSummary({ review, finished }: { readonly review: Review; readonly finished: boolean }): ReactNode {
  const t = useT();
  const { par, optimal, reachable, losses } = review;
  return (
    <p className="soft">
      {t(optimal ? "appMarbles.review.bestPossible" : "appMarbles.review.bestFound", { par })}{" "}
      {!finished && t("appMarbles.review.reachable", { reachable })}{" "}
      {losses.length === 0 && t("appMarbles.review.noLoss")}
    </p>
  );
}

interface ReviewProgress {
  readonly review?: Review;
  readonly progress: number;
  readonly running: boolean;
  start(): void;
  cancel(): void;
}

/** Reviews the game, as soon as par has been found, since losses are measured against it. */
function useReview({ coach, findingPar }: CoachedGame): ReviewProgress {
  const t = useT();
  const task = useTask();
  const [review, setReview] = useState<Review>();
  const [progress, setProgress] = useState(0);
  const start = (): void =>
    task.start(async (signal) => {
      setReview(await coach.review(solverFor(REVIEW_STEP, signal), { signal, onProgress: setProgress }));
      announce(t("appMarbles.review.ready"));
    });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game cannot change on this screen.
  useEffect(() => void (findingPar || start()), [findingPar]);
  return { review, progress, running: task.running || findingPar, start, cancel: task.cancel };
}
