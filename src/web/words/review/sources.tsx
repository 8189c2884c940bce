// The two things that can be reviewed: a game kept in this browser, and a record from anywhere.
import { Play } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { orFault, PlanszaError } from "../../../core/errors.ts";
import { playedGameOf } from "../../../words/analysis/review/decisions.ts";
import { parseGcg } from "../../../words/notation/gcg.ts";
import { continueRecord } from "../../../words/notation/open.ts";
import type { Game } from "../../../words/rules/game.ts";
import { describeError, language, useT } from "../../platform/language.ts";
import { useStore } from "../../platform/use-store.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorText } from "../../ui/fields.tsx";
import { ErrorPage } from "../../ui/page.tsx";
import { WordsAppError } from "../errors.ts";
import { routeOf } from "../saving.ts";
import { PlayOn } from "../setup/play-on.tsx";
import { lastRecord } from "./record.ts";
import { ReviewScreen } from "./review-screen.tsx";

export function SavedGameReview({ id, game }: { readonly id: string; readonly game: Game }): ReactNode {
  const played = useMemo(() => playedGameOf(game), [game]);
  return <ReviewScreen game={played} lexicon={game.setup.lexicon} backTo={routeOf(id)} />;
}

export function RecordReview(): ReactNode {
  const t = useT();
  const text = useStore(lastRecord);
  const record = useMemo(
    () => (text ? orFault(() => parseGcg(text, { language: language.value })) : new WordsAppError("no-record")),
    [text],
  );
  const [isSeating, setSeating] = useState(false);
  if (record instanceof PlanszaError)
    return <ErrorPage title={t("app.games.cannotOpen")} reason={describeError(record, t)} />;

  return (
    <ReviewScreen game={record} lexicon={record.lexicon} notes={record.notes}>
      {record.problems.map((problem) => (
        <ErrorText key={problem.message} error={problem} />
      ))}
      {!record.finished && (
        <Button icon={Play} onClick={() => setSeating(true)}>
          {t("reviewApp.finish")}
        </Button>
      )}
      {isSeating && (
        <PlayOn
          seats={record.seats}
          mover={record.last.mover}
          makeGame={(seats, seed) => continueRecord({ ...record, seats }, seed)}
          onClose={() => setSeating(false)}
        />
      )}
    </ReviewScreen>
  );
}
