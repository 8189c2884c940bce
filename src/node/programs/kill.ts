// Kills a program and all that it started, even if this process is itself killed first.
import { type ChildProcess, spawn } from "node:child_process";

/** What is needed to clear up after a program. */
export interface Traces {
  /** Outside Windows, it is also the id of the program's process group and of its session. */
  readonly pid: number;
  /** The name of a variable in the program's environment, which its descendants inherit. */
  readonly tag: string;
  /** A temporary folder, to be removed if this process dies while the program runs. */
  readonly scratch?: string;
}

/**
 * Kills the program's process group. On Linux it also finds the processes that have left the group: by their session,
 * by their parent, by the tag, or by a stderr that is a file in the temporary folder. On Windows it kills the program's
 * tree of processes.
 *
 * The watchdog runs this function's source text, so it must use nothing from outside its own body.
 */
export async function killAll({ pid, tag, scratch }: Traces): Promise<void> {
  const fs = process.getBuiltinModule("node:fs");
  if (process.platform === "win32") {
    const { spawnSync } = process.getBuiltinModule("node:child_process");
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    return;
  }

  // A process may start another just before it is killed, so the search goes on until it finds none. The rounds
  // are counted because a process that waits for a dead disk cannot be killed.
  for (let round = 0; round < 200; round++) {
    const found = new Set<number>();
    const children = new Map<number, number[]>();
    for (const id of process.platform === "linux" ? fs.readdirSync("/proc").map(Number).filter(Boolean) : []) {
      try {
        // The fields come after the program's name, which is in brackets and may hold anything.
        const stat = fs.readFileSync(`/proc/${id}/stat`, "latin1");
        const [state, parent, , session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        if (state === "Z") continue;
        children.set(Number(parent), [...(children.get(Number(parent)) ?? []), id]);
        if (Number(session) === pid || fs.readFileSync(`/proc/${id}/environ`).includes(`${tag}=`)) found.add(id);
        else if (scratch && fs.readlinkSync(`/proc/${id}/fd/2`).startsWith(`${scratch}/`)) found.add(id);
      } catch {
        // The process has ended, or is another user's.
      }
    }
    // A loop over a set also visits what is added on the way, so this reaches every generation.
    for (const id of found) for (const child of children.get(id) ?? []) found.add(child);

    for (const id of [-pid, ...found]) {
      try {
        process.kill(id, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
    if (found.size === 0) return;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** The watchdog's whole work. Its input ends when this process does, and the last line lists what was running. */
async function awaitTheEnd(kill: typeof killAll): Promise<void> {
  let running: Traces[] = [];
  for await (const line of process.getBuiltinModule("node:readline").createInterface(process.stdin)) {
    running = JSON.parse(line);
  }
  for (const traces of running) {
    await kill(traces);
    if (traces.scratch) process.getBuiltinModule("node:fs").rmSync(traces.scratch, { recursive: true, force: true });
  }
}

/** A second process that kills the running programs when this one dies. SIGKILL gives this one no chance to. */
class Watchdog {
  readonly #running = new Set<Traces>();
  #process?: ChildProcess;

  /** Starts the watchdog, unless it is running. It does not keep this process alive. */
  start(): void {
    if (this.#process) return;
    // In a session of its own, it is out of reach of Ctrl-C and of a terminal that closes.
    this.#process = spawn(process.execPath, ["--eval", `(${awaitTheEnd})(${killAll})`], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
      windowsHide: true,
    });
    const forget = (): void => {
      this.#process = undefined;
    };
    this.#process.on("error", forget).on("exit", forget).unref();
    this.#process.stdin?.on("error", () => {});
  }

  watch(traces: Traces): void {
    this.#running.add(traces);
    this.#report();
  }

  release(traces: Traces): void {
    this.#running.delete(traces);
    this.#report();
  }

  #report(): void {
    this.#process?.stdin?.write(`${JSON.stringify([...this.#running])}\n`);
  }
}

export const watchdog = new Watchdog();
