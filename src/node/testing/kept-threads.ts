// Starting a thread and warming its code up takes far longer than the search that a test asks of it. So when a command
// closes its pool, the tests keep the idle threads for the next command. A busy thread is stopped as ever. The built
// program, the server's bots and any other script keep their usual pools.
import type { WorkerPool } from "../../core/worker-pool.ts";
import type { threadPool } from "../thread.ts";

const KEPT_SCRIPTS = /(marbles|words)-worker\.js$/;

/** The closed pools, each with the arguments that it was made with. */
const closed = new Map<WorkerPool<unknown>, string>();

/** A `threadPool` that hands out a closed pool again, if it has one of the same kind. */
export function keepingThreads(makePool: typeof threadPool) {
  return (script, options) => {
    if (!KEPT_SCRIPTS.test(script)) return makePool(script, options);
    const kind = JSON.stringify([script, options]);
    const pool = [...closed.keys()].find((each) => closed.get(each) === kind) ?? makePool(script, options);
    closed.delete(pool);
    // `close` fails the pool's jobs, and then calls this.
    pool.stopIdle = async () => void closed.set(pool, kind);
    return pool;
  };
}
