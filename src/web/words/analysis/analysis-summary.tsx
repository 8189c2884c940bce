import type { ReactNode } from "react";
import { describeDraws, describeEndgame, type MoveWithPlay, turnOf } from "../../../messages/describe-analysis.ts";
import type { Translate } from "../../../messages/translator.ts";
import type { Analysis } from "../../../words/analysis/expert.ts";
import { makePlay } from "../../../words/notation/typed-move.ts";
import type { Rules } from "../../../words/rules/rules.ts";
import { useT } from "../../platform/language.ts";
import { ErrorText } from "../../ui/fields.tsx";
import type { Computer } from "../computer/computer.ts";
import { JobStatus } from "../computer/job-status.tsx";
import { percent } from "../figures.ts";
import { Meanings } from "../lists/meanings.tsx";
import styles from "./analysis.module.css";
import { describeMove, keyOf } from "./move-list.tsx";
import { type Advice, choiceOf } from "./use-advice.ts";
import type { PositionEditor } from "./use-position-editor.ts";

interface AnalysisSummaryProps {
  readonly editor: PositionEditor;
  readonly advice: Advice;
  readonly computer: Computer;
}

/** What matters most about the position just now: a fault, the computer's work, or its answer. */
export function AnalysisSummary({ editor: { position, refusal }, advice, computer }: AnalysisSummaryProps): ReactNode {
  const t = useT();
  const { phonies, ranking, search, shown, pick } = advice;
  const hasRack = position.view.rack !== "";
  // While the words are being entered, it is no fault that they are not yet joined.
  const fault = refusal ?? (hasRack ? position.flaw : undefined);
  if (fault) return <ErrorText error={fault} />;
  if (search.isRunning || search.error) {
    return <JobStatus computer={computer} outcome={search} label={t("wordsApp.analysis.thinking")} />;
  }
  const unfinished = [ranking, phonies].find(({ isRunning, error }) => isRunning || error);
  if (unfinished) return <JobStatus computer={computer} outcome={unfinished} />;

  const words = phonies.value?.join(", ");
  const warning = words && <span className={styles.warning}>{t("wordGame.challenge.phonies", { words })} </span>;
  const choice = search.value && choiceOf(search.value, position.view.rules);
  const [best] = ranking.value ?? [];
  if (!shown) {
    return (
      <p>
        {warning}
        {best ? (
          <button type="button" onClick={() => pick(best)}>
            {t("wordsApp.analysis.best", { move: describeMove(t, best) })}
          </button>
        ) : (
          !warning && <span className="soft">{t("wordsApp.analysis.how")}</span>
        )}
      </p>
    );
  }
  return (
    <>
      {choice && (
        <p>
          <strong>{t("analysis.moves.expert", { move: describeMove(t, choice) })}</strong>
        </p>
      )}
      {(!choice || keyOf(choice) !== keyOf(shown)) && (
        <p>{t("wordsApp.analysis.shown", { move: describeMove(t, shown) })}</p>
      )}
      <p>
        {search.value && reasonFor(t, position.view.rules, search.value, shown)} {warning}
      </p>
      {shown.play && (
        <p className="soft">
          <Meanings words={[shown.play.words[0].text]} brief />
        </p>
      )}
    </>
  );
}

/** Why the expert chose its move or, in a pre-endgame, how the move that is shown fares. */
function reasonFor(t: Translate, rules: Rules, analysis: Analysis, shown: MoveWithPlay): string {
  if (analysis.kind === "simulation") {
    const [choice, runnerUp] = analysis.standings;
    if (choice.draws) {
      const standing = analysis.standings.find((each) => keyOf(each) === keyOf(shown));
      const isProved = standing === choice && analysis.isProved;
      return standing?.draws ? describeDraws(t, standing.draws, standing, isProved) : "";
    }
    const { winChance } = choice;
    if (winChance !== null) return t("wordsApp.analysis.chance", { chance: percent(winChance) });
    return runnerUp ? t("analysis.moves.noTrials") : "";
  }
  const { solution, trap } = analysis;
  return [
    describeEndgame(t, solution),
    solution.line.map((play) => describeMove(t, turnOf(play, rules))).join(" → "),
    trap ? t("analysis.moves.trap", { move: makePlay(trap) }) : "",
  ].join(" ");
}
