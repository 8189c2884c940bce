// The solver's scores beside the native reference's, the best known scores and its own bounds.
//
//   npm run bench:marbles [-- --time SECONDS --threads N --runs N --games PATTERN]
//
// The pattern is a regular expression for names such as suite/short-20-20-4, crowded/crowded-52-30-5 and
// pool/100000. A run of every game takes 7 minutes.
import { type Case, chosen, flags, randomCase, readCases } from "./cases.ts";
import { type Measurement, printRow, runSolver } from "./command.ts";

const LONG_POOLS = [10_000, 100_000];

type Result = Case & Measurement;

/** Solves a game once for each run. A score above the best known one takes its place, and is pointed out. */
function runCase(game: Case): Result[] {
  const { name, setup, reference } = game;
  const runs = Array.from({ length: Number(flags.runs) }, () => {
    const run = runSolver(setup);
    const { score, optimal, bound, seconds, megabytes } = run;
    const compared = [reference || "", reference ? (score / reference).toFixed(3) : "", game.bestKnown || ""];
    printRow(name, score, ...compared, optimal ? "proved" : bound, seconds.toFixed(2), megabytes);
    if (bound < game.bestKnown) throw new Error(`The bound of ${name} is below its best known score`);
    return run;
  });
  const bestKnown = Math.max(game.bestKnown, ...runs.map(({ score }) => score));
  if (bestKnown > game.bestKnown) console.log(`  ${bestKnown} is a new best: record it in the column best_known`);
  return runs.map((run) => ({ ...game, ...run, bestKnown }));
}

/** Prints the mean, median and lowest of a ratio over some runs, unless the pattern has left none of them. */
function printRatio(title: string, runs: readonly Result[], ratioOf: (run: Result) => number): void {
  if (runs.length === 0) return;
  const ratios = runs.map(ratioOf).sort((a, b) => a - b);
  const mean = ratios.reduce((sum, ratio) => sum + ratio) / ratios.length;
  const median = (ratios[(ratios.length - 1) >> 1] + ratios[ratios.length >> 1]) / 2;
  printRow(title, runs.length, ...[mean, median, ratios[0]].map((ratio) => ratio.toFixed(3)));
}

function count(runs: readonly Result[], holds: (run: Result) => boolean): string {
  return `${runs.filter(holds).length} of ${runs.length}`;
}

if (!(Number(flags.runs) >= 1)) throw new Error("--runs leaves nothing to run");
const pools = LONG_POOLS.map((pool) => randomCase(`pool/${pool}`, { board: 30, pool, colours: 10, seed: 1 }));
const cases = chosen([...readCases("suite"), ...readCases("crowded"), ...pools]);
printRow("game", "score", "reference", "ratio", "best known", "bound", "seconds", "MB");
const results = cases.flatMap(runCase);

const named = (pattern: RegExp): Result[] => results.filter(({ name }) => pattern.test(name));
const tiny = named(/^suite\/tiny/);
const suite = named(/^suite\/(?!tiny)/);
const crowded = named(/^crowded/);
const open = suite.filter(({ optimal }) => !optimal);

console.log(`\n--time ${flags.time} --threads ${flags.threads}`);
printRow("score over", "runs", "mean", "median", "lowest");
printRatio("reference, suite", suite, ({ score, reference }) => score / reference);
printRatio("bound, suite's open games", open, ({ score, bound }) => score / bound);
printRatio("bound, crowded", crowded, ({ score, bound }) => score / bound);
printRatio("best known, both", [...suite, ...crowded], ({ score, bestKnown }) => score / bestKnown);
for (const pool of LONG_POOLS) {
  printRatio(`pool's length, ${pool}`, named(new RegExp(`^pool/${pool}$`)), ({ score }) => score / pool);
}
console.log(`
Tiny games proved at the known optimum: ${count(tiny, ({ optimal, score, reference }) => optimal && score === reference)}
Other games proved: ${count([...suite, ...crowded], ({ optimal }) => optimal)}
At or above the plain beam: ${count([...tiny, ...suite], ({ score, plainBeam }) => score >= plainBeam)}
Slowest ${Math.max(...results.map(({ seconds }) => seconds)).toFixed(2)} s, largest ${Math.max(...results.map(({ megabytes }) => megabytes))} MB`);
