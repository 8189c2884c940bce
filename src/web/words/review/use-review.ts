import { useCallback, useMemo, useState } from "react";
import { Store } from "../../../core/store.ts";
import type { Limits } from "../../../words/analysis/parallel/parallel-adviser.ts";
import type { PlayedGame } from "../../../words/analysis/review/decisions.ts";
import { DeepeningReview } from "../../../words/analysis/review/deepening.ts";
import type { Review } from "../../../words/analysis/review/review.ts";
import { useStore } from "../../platform/use-store.ts";
import type { Computer } from "../computer/computer.ts";
import { type Job, type Outcome, useJob } from "../computer/use-job.ts";

/** What a deeper look spends on a turn. It is work, not time, so that a slow device reaches the same verdict. */
export const DEEPER: Limits = { work: 3000 };
/** The first verdict goes by equity alone, which takes no time. */
const BY_EQUITY: Limits = { work: 0 };
/** The passes that follow it. The first two are made unasked, and each press of "Look deeper" makes one more. */
const PASSES: readonly Limits[] = [{}, DEEPER, { work: 15_000 }, { work: 75_000 }];

const NO_REVIEW = new Store<Review | undefined>(undefined);

export interface LiveReview {
  /** As far as it has got. */
  readonly review?: Review;
  /** As the last whole pass left it. */
  readonly settled?: Review;
  /** The job that gives the first verdict. */
  readonly quick: Outcome<unknown>;
  /** The job of the pass that is under way. */
  readonly deeper: Outcome<unknown>;
  /** Given while the workers rest and there is a deeper look to take. */
  readonly lookDeeper?: () => void;
  /** The limits under which a turn was last judged. */
  limitsOf(turn: number): Limits | undefined;
  pause(isPaused: boolean): void;
}

/** Reviews a game at once, and then again and again, each time more deeply. */
export function useReview(computer: Computer, game: PlayedGame): LiveReview {
  const [reached, setReached] = useState<{ of: DeepeningReview; pass: number; settled?: Review }>();
  const [isPaused, pause] = useState(false);
  const quick = useJob(
    useCallback<Job<DeepeningReview>>(
      async (options) => {
        const review = await (await computer.adviser()).review(game, { ...options, ...BY_EQUITY });
        return new DeepeningReview(game, review, BY_EQUITY);
      },
      [computer, game],
    ),
  );
  const deepening = quick.value;
  // Another word list makes another review, which starts from the first pass.
  const { pass, settled } = reached && reached.of === deepening ? reached : { pass: 0, settled: undefined };
  const deeper = useJob(
    useMemo((): Job<void> | undefined => {
      if (!deepening || isPaused) return undefined;
      return async (options) => {
        await deepening.deepen(await computer.adviser(), PASSES[pass], options);
        // The first pass leads on to the second. After any other, the number stays, so no new job starts.
        setReached({ of: deepening, pass: Math.max(1, pass), settled: deepening.current.value });
      };
    }, [computer, deepening, pass, isPaused]),
  );
  const mayDeepen = deepening && !deeper.isRunning && !deeper.error && pass + 1 < PASSES.length;
  return {
    review: useStore<Review | undefined>(deepening?.current ?? NO_REVIEW),
    settled,
    quick,
    deeper,
    lookDeeper: mayDeepen ? () => setReached({ of: deepening, pass: pass + 1, settled }) : undefined,
    limitsOf: (turn) => deepening?.limitsOf(turn),
    pause,
  };
}
