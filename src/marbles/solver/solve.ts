// The solver's entry point. It holds two numbers, the score of the best game found and a proved upper
// bound on the score of any game, and brings them together until they meet or the budget is spent.
//
// The planner (plan/planner.ts) raises the score. A second one anneals its openings when the pool is no
// longer than the board, and a beam over single moves (move-beam.ts) helps when one colour is very common.
// The prover (proof/prover.ts) lowers the bound.
// docs/marbles-solver.md explains the method with a worked example.
import { checkArgument } from "../../core/arguments.ts";
import type { Budget } from "../../core/budget.ts";
import { Random, type Seed } from "../../core/random.ts";
import { Game } from "../game.ts";
import { checkSetup, type Setup } from "../setup.ts";
import { greedyMoves } from "./greedy.ts";
import { MoveBeam } from "./move-beam.ts";
import type { ScoredMoves } from "./packed-board.ts";
import { PackedSetup } from "./packed-setup.ts";
import { PassScheduler, type RestartingSearch } from "./pass-scheduler.ts";
import { Planner } from "./plan/planner.ts";
import { LONGEST_POOL_TO_PROVE, Prover } from "./proof/prover.ts";
import { needsChunks } from "./rolling-horizon.ts";

/** A whole game, and how close to perfect it is. */
export interface Solution {
  readonly score: number;
  readonly moves: readonly number[];
  /** Whether it is proved that no game scores more. */
  readonly optimal: boolean;
  /** It is proved that no game scores more than this. */
  readonly bound: number;
}

export interface SolveOptions {
  /** How long to search. A unit of work takes about a microsecond. */
  readonly budget: Budget;
  /** The same seed, lane and work budget give the same solution on every machine. */
  readonly seed?: Seed;
  /** Which of several solvers of one game this is, from 0. Each searches differently: join them with `bestOf`. */
  readonly lane?: number;
  /** Is called with the first solution, and again whenever the score rises or the bound falls. */
  readonly onProgress?: (best: Solution) => void;
}

/** Plans may fail when a colour has this share of the pool, as too few other marbles keep its runs apart. */
const COMMON_COLOUR_SHARE = 0.45;
/** The search that has found the best game gets this many times as much of the budget as each other one. */
const LEADER_SHARE = 3;

/**
 * The prover's time for each unit of the searches' time, by the pool's length. A shorter pool gets more,
 * because a proof is likelier. A pool that is not listed gets none.
 */
const PROOF_RATIOS = [
  { longestPool: 25, ratio: 3 },
  { longestPool: LONGEST_POOL_TO_PROVE, ratio: 1 },
];

/**
 * Searches for the best game until the budget is spent or a game is proved best. It returns a whole
 * game on any budget, even one of 0.
 * @throws A `PlanszaError` if there is no budget, or if the setup cannot be played.
 */
export function solve(unchecked: Setup, options: SolveOptions): Solution {
  checkArgument("budget", typeof options?.budget?.spend === "function");
  const { budget, seed = 0, lane = 0, onProgress } = options;
  const setup = checkSetup(unchecked);
  const packed = PackedSetup.of(setup);
  const searches = searchesFor(packed, new Random(`${seed}/${lane}`));
  const schedulers = searches.map((search) => new PassScheduler(search, budget));
  const prover = new Prover(packed);
  // The prover has no randomness, so a second lane would only repeat the first one's proof.
  const proofRatio = PROOF_RATIOS.find(({ longestPool }) => lane === 0 && setup.pool.length <= longestPool)?.ratio ?? 0;

  // Step 1. The greedy game is the answer until there is a better one.
  let best = verify(setup, greedyMoves(packed), prover.bound);
  onProgress?.(best);
  const updateBest = (found: ScoredMoves | null): void => {
    const better = found && found.score > best.score ? found : best;
    if (better === best && prover.bound === best.bound) return;
    best = verify(setup, better, prover.bound);
    onProgress?.(best);
  };

  while (!best.optimal && budget.spend(0) < 1) {
    // Step 2. One pass of a search tries to raise the score.
    const start = budget.spend(0);
    updateBest(nextInTurn(schedulers, best.score).pass());
    if (proofRatio === 0) continue;

    // Step 3. The prover tries to lower the bound, for a time in proportion to what the pass took.
    const now = budget.spend(0);
    const until = Math.min(1, now + proofRatio * (now - start));
    updateBest(prover.run(best, (work) => budget.spend(work) < until));
  }
  return best;
}

/**
 * Joins several solutions of one game into one, with the best moves and the lowest bound among them.
 * @throws A `PlanszaError` if the list is empty.
 */
export function bestOf(solutions: readonly Solution[]): Solution {
  checkArgument("solutions", solutions?.length > 0);
  const { score, moves } = solutions.reduce((best, other) => (other.score > best.score ? other : best));
  const bound = Math.min(...solutions.map((solution) => solution.bound));
  return { score, moves, optimal: score === bound, bound };
}

/** The searches that suit a game. The one that is likelier to do better comes first. */
function searchesFor(setup: PackedSetup, random: Random): RestartingSearch[] {
  const { board, pool, colours } = setup;
  const planners = [new Planner(setup, random)];
  // The annealer plans for one deep cascade, and a longer pool usually has room for several.
  if (pool.length <= board.length) planners.push(new Planner(setup, random, true));
  const counts = Array.from({ length: colours }, (_, colour) => setup.drawn(colour, pool.length));
  if (Math.max(...counts) < COMMON_COLOUR_SHARE * pool.length) return planners;
  return colours <= 2 ? [new MoveBeam(setup), ...planners] : [...planners, new MoveBeam(setup)];
}

/** The search that is furthest behind in its share of the budget. */
function nextInTurn(schedulers: readonly PassScheduler[], bestScore: number): PassScheduler {
  const used = ({ score, spent }: PassScheduler): number => (score >= bestScore ? spent / LEADER_SHARE : spent);
  return schedulers.reduce((next, other) => (used(other) < used(next) ? other : next));
}

/**
 * Replays a search's moves through `Game`, so that a bug in a search throws and never gives a wrong answer.
 * A long pool is spared that, as it would take up to half a second. Its score is not a plan's claim, but
 * comes from playing every move on a `PackedBoard`.
 */
function verify(setup: Setup, { score, moves }: ScoredMoves, bound: number): Solution {
  const game = needsChunks(setup) ? { end: true, score } : new Game(setup, moves);
  if (!game.end || game.score !== score || score > bound) {
    throw new Error(`The solver claimed ${score} of at most ${bound}, and its moves score ${game.score}`);
  }
  return { score, moves, optimal: score === bound, bound };
}
