import { useEffect, useState } from "react";

export interface JobControls {
  readonly signal: AbortSignal;
  /** Tells how much is done, from 0 to 1, or nothing if that is not known. */
  onProgress(share?: number): void;
}

export type Job<Value> = (options: JobControls) => Promise<Value>;

export interface Outcome<Value> {
  readonly isRunning: boolean;
  /** How much is done, from 0 to 1, if the job says. */
  readonly share?: number;
  readonly value?: Value;
  readonly error?: unknown;
  retry(): void;
}

type State<Value> = Omit<Outcome<Value>, "retry"> & { readonly job?: Job<Value> };

/**
 * Runs work that follows from what is on the screen, such as ranking a position's moves, and gives its outcome. The job
 * must be memoised: another job cancels it, and nothing of it is shown from then on. For a press, see `useTask`.
 */
export function useJob<Value>(job: Job<Value> | undefined): Outcome<Value> {
  const [state, setState] = useState<State<Value>>();
  const [tries, setTries] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: another try runs the same job again.
  useEffect(() => {
    const cancelling = new AbortController();
    const { signal } = cancelling;
    const report = (state: State<Value>): void => {
      if (!signal.aborted) setState({ ...state, job });
    };
    job?.({ signal, onProgress: (share) => report({ isRunning: true, share }) }).then(
      (value) => report({ isRunning: false, value }),
      (error) => report({ isRunning: false, error }),
    );
    return () => {
      cancelling.abort();
      setState(undefined);
    };
  }, [job, tries]);

  return {
    ...(state && state.job === job ? state : { isRunning: job !== undefined }),
    retry: () => setTries(tries + 1),
  };
}
