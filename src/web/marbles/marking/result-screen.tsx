// One cell of the table of marks, replayed on the game's own table.
import { type ReactNode, useMemo, useState } from "react";
import { Redirect } from "wouter";
import { Game } from "../../../marbles/game.ts";
import { Replay } from "../study/replay.tsx";
import { StudyHead, StudyPage } from "../study/study-page.tsx";
import { useMarks } from "./marking.ts";

/** @param row The entry's place in the table, from 0. Par comes after the last. */
export function ResultScreen({ row, column }: { readonly row: number; readonly column: number }): ReactNode {
  const describer = useMarks();
  const entry = describer && [...describer.ranked, describer.par][row];
  const [marked, result] = [describer?.marks.games[column], entry?.results[column]];
  const [setup, moves] = [marked?.setup, result?.moves];
  const game = useMemo(() => setup && new Game(setup, moves), [setup, moves]);
  const [count, setCount] = useState(0);
  // The address was opened in another tab, which has no marks.
  if (!describer || !entry || !marked || !result || !game) return <Redirect to="/marbles/mark" replace />;

  const { t } = describer;
  const { par } = marked;
  const title = `${entry.name} · ${marked.name}`;
  const head = (
    <StudyHead back={{ href: "/marbles/mark", label: t("appMarking.toTable") }} title={title}>
      <p>{describer.details(result, par.score)}</p>
    </StudyHead>
  );
  return (
    <StudyPage title={title} table={<Replay game={game} count={count} onCount={setCount} head={head} />}>
      <section className="card stack">
        <p>{describer.reason(result) || (game.end && t(`marbles.end.${game.end}`))}</p>
        <p className="soft">
          {t(par.optimal ? "appMarking.parIsBest" : "appMarking.par", { par: par.score, bound: par.bound })}
        </p>
      </section>
    </StudyPage>
  );
}
