// Runs somebody else's program, with no shell, so that nothing that it starts outlives it.
//
//   const program = await Program.start(splitCommand("python3 bot.py"));
//   const [stdin, stdout] = program.pipes;
//   await program.stop();
//
// This is no sandbox: the program may do whatever the user may.
import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { ProgramError } from "./errors.ts";
import { killAll, type Traces, watchdog } from "./kill.ts";

const ON_WINDOWS = process.platform === "win32";

export interface ProgramOptions extends Pick<Traces, "scratch"> {
  /** The folder to run in. */
  readonly cwd?: string;
  /** As `spawn` takes it. The default is pipes for stdin and stdout, with stderr thrown away. */
  readonly stdio?: StdioOptions;
}

/** How a program ended: with a status, or by a signal. */
export interface Ending {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
  /** How long it ran, by the wall clock. */
  readonly seconds: number;
}

export class Program {
  /** Resolves once the program has ended, and whatever it left behind has been killed. */
  readonly ended: Promise<Ending>;
  readonly #child: ChildProcess;
  readonly #traces: Traces;

  /**
   * @param words The program and its arguments.
   * @throws A `ProgramError` if the system cannot start it.
   */
  static async start([command, ...args]: readonly string[], options: ProgramOptions = {}): Promise<Program> {
    const { cwd, stdio = ["pipe", "pipe", "ignore"], scratch } = options;
    const tag = `PLANSZA_RUN_${randomBytes(8).toString("hex").toUpperCase()}`;
    watchdog.start();
    try {
      // `detached` gives the program a session and a process group of its own. On Windows it would open a window.
      const env = { ...process.env, [tag]: "1" };
      const child = spawn(command, args, { cwd, stdio, env, detached: !ON_WINDOWS, windowsHide: true });
      if (child.pid === undefined) throw (await once(child, "error"))[0];
      return new Program(child, { pid: child.pid, tag, scratch });
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      const fault = code === "ENOENT" ? "not-found" : code === "EACCES" ? "not-executable" : "not-started";
      throw new ProgramError(fault, { command, reason: code });
    }
  }

  private constructor(child: ChildProcess, traces: Traces) {
    const start = performance.now();
    this.#child = child;
    this.#traces = traces;
    watchdog.watch(traces);
    // A program is free to end without reading its input.
    child.stdin?.on("error", () => {});
    // The event is `exit` and not `close`, which would wait for any descendant that holds the pipes open.
    this.ended = once(child, "exit").then(async ([status, signal]) => {
      const seconds = (performance.now() - start) / 1000;
      // Windows finds a tree only from a living root, and soon gives a dead one's id to another process.
      if (!ON_WINDOWS) await killAll(traces);
      watchdog.release(traces);
      return { status, signal, seconds };
    });
  }

  /** Every pipe that `stdio` asked for, by its number in the program: 0 is stdin, 1 stdout and 2 stderr. */
  get pipes(): readonly (Readable | Writable | null | undefined)[] {
    return this.#child.stdio;
  }

  /** Kills the program and all that it started, unless it has ended, and closes its pipes. */
  async stop(): Promise<Ending> {
    if (this.#child.exitCode === null && this.#child.signalCode === null) await killAll(this.#traces);
    const ending = await this.ended;
    for (const pipe of this.#child.stdio) pipe?.destroy();
    return ending;
  }
}
