import { useMemo, useState } from "react";
import { type MoveWithPlay, turnOf } from "../../../messages/describe-analysis.ts";
import type { Analysis } from "../../../words/analysis/expert.ts";
import type { RatedMove } from "../../../words/analysis/rated-move.ts";
import { WordsError } from "../../../words/errors.ts";
import type { Rules } from "../../../words/rules/rules.ts";
import { hasRivalGoneOut } from "../../../words/rules/view.ts";
import { type Computer, thinkingSeconds } from "../computer/computer.ts";
import { type Job, type Outcome, useJob } from "../computer/use-job.ts";
import type { EditedPosition } from "./edited-position.ts";
import { keyOf } from "./move-list.tsx";

const MOVES_SHOWN = 30;
export const MEASURES = ["equity", "points"] as const;

type Measure = (typeof MEASURES)[number];

/** What the computer has to say of a position, and the move that the player is looking at. */
export interface Advice {
  /** The words on the board that the list lacks. */
  readonly phonies: Outcome<string[]>;
  readonly ranking: Outcome<RatedMove[]>;
  readonly measure: Measure;
  /** The expert's, once it has been asked. */
  readonly search: Outcome<Analysis>;
  /** The move to show on the board: the one that the player picked, or else the expert's. */
  readonly shown?: MoveWithPlay;
  rankBy(measure: Measure): void;
  /** Asks the expert, or stops it. */
  ask(isAsked: boolean): void;
  /** Shows a move, or hides the one that is shown. */
  pick(move: MoveWithPlay): void;
  hide(): void;
}

/** What the player has asked of one position. A pick of `null` hides even the expert's move. */
interface AdviceRequest {
  readonly position: EditedPosition;
  readonly isAsked?: boolean;
  readonly picked?: MoveWithPlay | null;
}

export function useAdvice(position: EditedPosition, computer: Computer): Advice {
  const [measure, setMeasure] = useState<Measure>("equity");
  const [request, setRequest] = useState<AdviceRequest>({ position });
  const { isAsked = false, picked } = request.position === position ? request : {};

  const phonies = useJob(
    useMemo((): Job<string[]> | undefined => {
      const { words } = position;
      if (words.length === 0) return undefined;
      return async () => {
        const vocabulary = await computer.vocabulary();
        return words.filter((word) => vocabulary && !vocabulary.lexicon.has(word));
      };
    }, [computer, position]),
  );
  const ranking = useJob(
    useMemo((): Job<RatedMove[]> | undefined => {
      const { view, flaw } = position;
      if (view.rack === "" || flaw) return undefined;
      return async () => {
        if (hasRivalGoneOut(view)) throw new WordsError("position-over");
        // It takes milliseconds, and cancelling it would cost a new worker.
        return (await computer.adviser()).bestMoves(view, MOVES_SHOWN, measure);
      };
    }, [computer, position, measure]),
  );
  const search = useJob(
    useMemo((): Job<Analysis> | undefined => {
      if (!isAsked) return undefined;
      const seconds = thinkingSeconds.value;
      return async (options) => (await computer.adviser()).analyse(position.view, { ...options, seconds });
    }, [computer, position, isAsked]),
  );
  const shown =
    picked === undefined ? search.value && choiceOf(search.value, position.view.rules) : (picked ?? undefined);

  return {
    ...{ phonies, ranking, measure, search, shown },
    rankBy(measure: Measure): void {
      setMeasure(measure);
      setRequest({ position, picked });
    },
    ask: (isAsked) => setRequest({ position, isAsked }),
    pick: (move) => setRequest({ position, isAsked, picked: shown && keyOf(shown) === keyOf(move) ? null : move }),
    hide: () => setRequest({ position, isAsked: isAsked && !search.isRunning, picked: null }),
  };
}

/** The move that the expert would make. */
export function choiceOf(analysis: Analysis, rules: Rules): MoveWithPlay {
  if (analysis.kind === "simulation") return analysis.standings[0];
  return turnOf(analysis.trap ?? analysis.solution.line[0], rules);
}
