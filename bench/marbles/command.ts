// Runs `plansza marbles solve` as a teacher would: a whole process, timed from outside.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { Game, makeSetup, type Setup, type Solution } from "../../src/marbles/index.ts";
import { flags } from "./cases.ts";

const GAME_FILE = "build/marbles-game.txt";
/** Makes the process write its peak memory, in kilobytes, to stdout after its result. */
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;

/** A solution, with the time and peak memory of the process that found it. */
export interface Measurement extends Solution {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Solves a game with the benchmark's flags. Throws unless the moves replay to the score claimed. */
export function runSolver(setup: Setup): Measurement {
  mkdirSync("build", { recursive: true });
  writeFileSync(GAME_FILE, makeSetup(setup));
  const command = ["marbles", "solve", GAME_FILE, "--json", "--time", flags.time, "--threads", flags.threads];
  const start = performance.now();
  const output = execFileSync(process.execPath, ["--import", REPORT_MEMORY, "dist/plansza.js", ...command], {
    encoding: "utf8",
    stdio: "pipe",
  });
  const seconds = (performance.now() - start) / 1000;

  const [result, kilobytes] = output.split("\n");
  const solution: Solution = JSON.parse(result);
  const game = new Game(setup, solution.moves);
  if (!game.end || game.score !== solution.score) throw new Error(`Claimed ${solution.score}, scored ${game.score}`);
  return { ...solution, seconds, megabytes: Math.round(Number(kilobytes) / 1024) };
}

export function printRow(name: string, ...cells: (string | number)[]): void {
  console.log(name.padEnd(28) + cells.map((cell) => String(cell).padStart(11)).join(""));
}
