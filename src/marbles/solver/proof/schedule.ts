// Checks a plan against the pool's order, which the interval table ignores, and tries to turn it into moves.
import { Random } from "../../../core/random.ts";
import { PackedBoard, type ScoredMoves } from "../packed-board.ts";
import { colourOf, fixedOf, looseOf, type PackedLevel, sizeOf } from "../packed-level.ts";
import type { PackedSetup } from "../packed-setup.ts";
import { MoveReconstructor } from "../plan/move-reconstructor.ts";
import { PlanState } from "../plan/plan-state.ts";
import type { WorkMeter } from "./bookkeeping.ts";

/** One cascade of a plan that has no order yet. */
export interface Cascade {
  /** Where its stretch begins on the first board. */
  readonly from: number;
  /** Its levels, in the order in which they vanish. */
  readonly levels: PackedLevel[];
  /** The cascades that make its holes, and so must fire before it. Each is a bit, by its place in the plan. */
  holes: number;
}

/** An order in which cascades can fire, and the earliest time for the last. */
export interface Schedule {
  readonly order: readonly Cascade[];
  readonly time: number;
}

/** The order in which some cascades finish soonest, or `null` if in every order one misses its deadline. */
export function schedule(setup: PackedSetup, cascades: readonly Cascade[], meter: WorkMeter): Schedule | null {
  let best: Schedule | null = null;
  const used = new Array<number>(setup.colours).fill(0);
  // The same cascades leave the same marbles in any order, so only the earliest time for each set matters.
  const earliest = new Map<number, number>();

  function fireNext(order: readonly Cascade[], fired: number, removed: number, time: number): void {
    if (time >= (earliest.get(fired) ?? Number.POSITIVE_INFINITY)) return;
    earliest.set(fired, time);
    meter.add(1);
    if (order.length === cascades.length) best = { order, time };
    cascades.forEach((cascade, index) => {
      if (fired & (1 << index) || cascade.holes & ~fired) return;
      // It waits for its loose marbles, and then for the next marble of its first level's colour.
      let ready = time + 1;
      let size = 0;
      for (const level of cascade.levels) {
        used[colourOf(level)] += looseOf(level);
        ready = Math.max(ready, setup.arrival(colourOf(level), used[colourOf(level)]));
        size += sizeOf(level);
      }
      const fires = setup.nextArrival(colourOf(cascade.levels[0]), ready - 1);
      if (fires <= setup.deadline(removed)) fireNext([...order, cascade], fired | (1 << index), removed + size, fires);
      for (const level of cascade.levels) used[colourOf(level)] -= looseOf(level);
    });
  }

  fireNext([], 0, 0, 0);
  return best;
}

/** Has the planner's reconstructor look for moves that fire some cascades in order. It may find none. */
export function findMoves(setup: PackedSetup, order: readonly Cascade[], seed: number): ScoredMoves | null {
  // Step 1. Write the plan as the planner would, with each stretch placed among the fixed marbles that remain.
  let last = PlanState.start(setup);
  for (const [index, { from: first, levels }] of order.entries()) {
    const goneOnLeft = order.slice(0, index).filter((earlier) => earlier.from < first);
    const from = first - fixedIn(goneOnLeft.flatMap((earlier) => earlier.levels));
    const before = last;
    last = PlanState.after(setup, { before, from, to: from + fixedIn(levels), levels, score: 0 });
    if (before.isClear(setup) || last.time > setup.deadline(before.removed)) return null;
  }

  // Step 2. Play it backwards, with the least effort. Any score will do here, and no shorter plan is to be tried.
  const plan = new MoveReconstructor(setup, new Random(seed), 0).bestPlayable([{ last, score: 1 }], 0, () => false);
  if (!plan) return null;

  // Step 3. Score the moves by playing them forwards.
  const board = new PackedBoard(setup.board);
  let score = 0;
  for (const [index, move] of plan.moves.entries()) {
    if (move > board.length) return null;
    score += board.play(setup, index + 1, move);
    if (board.isOver(setup, index + 1)) return { score, moves: plan.moves.slice(0, index + 1) };
  }
  return null;
}

function fixedIn(levels: readonly PackedLevel[]): number {
  return levels.reduce((sum, level) => sum + fixedOf(level), 0);
}
