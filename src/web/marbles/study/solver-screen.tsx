import { Download, Search, Square } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Game } from "../../../marbles/game.ts";
import { makeMoves } from "../../../marbles/notation.ts";
import type { Solution } from "../../../marbles/solver/solve.ts";
import { prefersReducedMotion } from "../../platform/appearance.ts";
import { download } from "../../platform/files.ts";
import { useT } from "../../platform/language.ts";
import { notify } from "../../platform/notices.ts";
import { useRemembered } from "../../platform/tab-memory.ts";
import { useTask } from "../../platform/use-task.ts";
import { Button } from "../../ui/button.tsx";
import { Chart } from "../../ui/chart.tsx";
import { Progress } from "../../ui/fields.tsx";
import { ErrorPage, Loading } from "../../ui/page.tsx";
import { routeOf } from "../saving.ts";
import { LONG_SEARCH, LONG_SEARCH_SECONDS, solverFor } from "../solver.ts";
import type { CoachedGame } from "../use-coached-game.ts";
import { Replay } from "./replay.tsx";
import { scoresOf } from "./scores.ts";
import { StudyHead, StudyPage } from "./study-page.tsx";

/** The solver's own game, from the start. */
export function SolverScreen({ coached }: { readonly coached: CoachedGame }): ReactNode {
  const t = useT();
  if (coached.par) return <SolversGame coached={coached} par={coached.par} />;
  if (coached.findingPar) return <Loading label={t("appMarbles.play.thinking")} />;
  return (
    <ErrorPage title={t("appMarbles.watch.title")} reason={t("app.errors.worker-crashed")}>
      <Button onClick={coached.findPar}>{t("appMarbles.lesson.retry")}</Button>
    </ErrorPage>
  );
}

function SolversGame({ coached, par }: { readonly coached: CoachedGame; readonly par: Solution }): ReactNode {
  const t = useT();
  const game = useMemo(() => new Game(coached.game.setup, par.moves), [coached.game, par.moves]);
  const series = useMemo(() => [{ label: t("appMarbles.review.solver"), values: scoresOf(game) }], [game, t]);
  const [wanted, setCount] = useRemembered(`marbles.watch.${coached.id}`, (recalled) =>
    Number.isInteger(recalled) ? Math.max(Number(recalled), 0) : 0,
  );
  const count = Math.min(wanted, game.turns.length);
  const title = t("appMarbles.watch.title");
  const head = (
    <StudyHead
      back={{ href: routeOf(coached.id), label: t("appMarbles.replay.toGame") }}
      title={title}
      result={t("common.points", { count: par.score })}
    >
      <p className="soft">
        {par.optimal ? t("appMarbles.watch.optimal") : t("appMarbles.watch.bound", { bound: par.bound })}
      </p>
    </StudyHead>
  );
  // A player who comes back finds the game waiting where it was.
  const autoplay = count === 0 && !prefersReducedMotion();

  return (
    <StudyPage
      title={title}
      table={<Replay head={head} game={game} count={count} onCount={setCount} autoplay={autoplay} />}
    >
      <div className="card">
        <Chart
          label={t("appMarbles.watch.chart", { score: par.score })}
          series={series}
          selected={count}
          onSelect={setCount}
        />
      </div>
      {!par.optimal && <LongSearch coached={coached} par={par} />}
      <Button icon={Download} onClick={() => download("marbles-solver-moves.txt", makeMoves(par.moves))}>
        {t("appMarbles.watch.download")}
      </Button>
    </StudyPage>
  );
}

/** Gives the solver the time that it has in the terminal. Stopped early, it keeps what it has found. */
function LongSearch({ coached, par }: { readonly coached: CoachedGame; readonly par: Solution }): ReactNode {
  const t = useT();
  const task = useTask();
  const [best, setBest] = useState(par.score);
  const search = (): void =>
    task.start(async (signal) => {
      const found = await coached.coach.par(solverFor(LONG_SEARCH, signal, ({ score }) => setBest(score)));
      coached.raisePar(found);
      notify({
        text: t(found.score > par.score ? "appMarbles.watch.better" : "appMarbles.watch.noBetter", {
          score: found.score,
        }),
      });
    });

  return (
    <>
      <Button icon={task.running ? Square : Search} onClick={task.running ? task.cancel : search}>
        {task.running ? t("appMarbles.watch.stop") : t("appMarbles.watch.longer", { seconds: LONG_SEARCH_SECONDS })}
      </Button>
      {task.running && <Progress label={t("appMarbles.watch.bestSoFar", { score: Math.max(best, par.score) })} />}
    </>
  );
}
