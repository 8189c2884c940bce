// How close the prover brings the bound to the best known scores, and whether it ever goes below one.
// It uses a budget of work, so the figures are the same everywhere.
//
//   npm run bench:bounds [-- --games PATTERN]
import { solve, workBudget } from "../../src/marbles/index.ts";
import { PackedSetup } from "../../src/marbles/solver/packed-setup.ts";
import { LONGEST_POOL_TO_PROVE, Prover } from "../../src/marbles/solver/proof/prover.ts";
import { type Case, chosen, randomCase, readCases } from "./cases.ts";
import { printRow } from "./command.ts";

/** About what the prover and the search get of one lane's 15 seconds. */
const PROOF_WORK = 6_000_000;
const SEARCH_WORK = 3_000_000;

/** Crowded games that no table holds. Each is given as its board, pool and colours. */
const FRESH = [
  [50, 30, 6],
  [45, 25, 5],
  [58, 25, 6],
  [52, 30, 5],
  [60, 30, 4],
  [57, 40, 9],
].map(([board, pool, colours], index) =>
  randomCase(`fresh/${board}-${pool}-${colours}`, { board, pool, colours, seed: 9000 + index }),
);

/** Returns a game's best score divided by its bound. */
function runCase({ name, setup, bestKnown }: Case): number {
  // A fresh game has no known score. The second lane finds one, and spends nothing on proofs.
  const known = bestKnown || solve(setup, { budget: workBudget(SEARCH_WORK), lane: 1 }).score;
  const prover = new Prover(PackedSetup.of(setup));
  const counting = prover.bound;
  const budget = workBudget(setup.pool.length <= LONGEST_POOL_TO_PROVE ? PROOF_WORK : 0);
  // The prover is told of a point less, so that a fault could take its bound below the score.
  const found = prover.run({ score: known - 1, moves: [] }, (work) => budget.spend(work) < 1);
  const best = Math.max(known, found.score);
  if (prover.bound < best) throw new Error(`${name} has a game of ${best}, above its bound of ${prover.bound}`);
  printRow(name, best, counting, prover.bound, (best / prover.bound).toFixed(3));
  return best / prover.bound;
}

const suite = readCases("suite").filter(({ name }) => !name.includes("tiny"));
const cases = chosen([...suite, ...readCases("crowded"), ...FRESH]);
printRow("game", "score", "counting", "bound", "ratio");
for (const group of ["suite", "crowded", "fresh"]) {
  const ratios = cases.filter(({ name }) => name.startsWith(group)).map(runCase);
  const mean = ratios.reduce((sum, ratio) => sum + ratio, 0) / ratios.length;
  if (ratios.length > 0) printRow(`mean, ${group}`, "", "", "", mean.toFixed(3));
}
