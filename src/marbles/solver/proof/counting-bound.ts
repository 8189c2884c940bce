// Upper bounds on a score that come from counting marbles.
//
// They rest on one fact: a run of three or more can stand on the board only if it is part of a run of
// the first board. Apart from those long runs, a level therefore holds at most four marbles, a pair from
// each side, and the first level at most three, a pair and the marble that fires it.
import { SHORTEST_RUN } from "../../rules.ts";
import { excessOf, PAIR } from "../packed-board.ts";
import { cascadePoints, DEEPEST, triplesIn } from "../packed-level.ts";
import { CAPACITY, type PackedSetup } from "../packed-setup.ts";
import { mostFixedRemoved } from "./removal-cost.ts";

/** In a game of more marbles, counting the extras would be slow, and would lower the bound by under 1%. */
const LARGEST_WITH_EXTRAS = 500;

/**
 * The most points that `size` more marbles, in at most `levelsLeft` levels, can add to a cascade that is
 * already `depth` levels deep. It is minus infinity if they cannot all vanish. For example, 10 marbles
 * in a new cascade score at most 3 × 1 + 3 × 2 + 4 × 3 = 21.
 * @param excess The marbles by which the board's runs are longer than a pair.
 */
export function mostPoints(depth: number, size: number, levelsLeft: number, excess: number): number {
  // The best case has as many levels of three as possible.
  const levels = Math.min(levelsLeft, triplesIn(size));
  if (levels === 0) return size === 0 ? 0 : Number.NEGATIVE_INFINITY;

  // The marbles left over go where the multiplier is highest. Those of long runs can all be in the
  // outermost level. The others are fourth marbles, one to a level from the outside in.
  const remainder = size - SHORTEST_RUN * levels;
  const inLongRuns = Math.min(remainder, excess);
  const fours = remainder - inLongRuns;
  if (fours > (depth === 0 ? levels - 1 : levels)) return Number.NEGATIVE_INFINITY;
  return depth * size + cascadePoints(levels, fours) + inLongRuns * levels;
}

/** The most levels that can be made from some fixed marbles and from the pool up to `time`. */
export function mostLevels(setup: PackedSetup, fixed: Iterable<number>, time: number): number {
  const counts = Array.from({ length: setup.colours }, (_, colour) => setup.drawn(colour, time));
  for (const colour of fixed) counts[colour]++;
  return counts.reduce((levels, count) => levels + triplesIn(count), 0);
}

/**
 * For each number of marbles removed so far, an upper bound on the points of the rest of the game.
 * Entry 0 bounds the whole game. Dynamic programming fills the table from its end.
 *
 * It also counts the *extras*, which are the marbles that vanished beyond the three of each level. If 20 marbles
 * have gone with 2 extras, they made 6 levels, and so used up 6 of the triples that the colours allow. A colour has
 * at most two marbles that fit no triple, so with two extras for each colour that limit is met anyway. That many are
 * `enough`, and the count stops there.
 * @param deepest The bounds are for games in which no cascade has more levels.
 */
export function countingBounds(setup: PackedSetup, deepest = DEEPEST): Int32Array {
  const excess = excessOf(setup.board);
  // A long pool asks for the same few cascades millions of times.
  const pointsBy = Array.from({ length: deepest + 1 }, (_, levels) =>
    Float64Array.from({ length: CAPACITY + 1 }, (_, size) => mostPoints(0, size, levels, excess)),
  );
  const mostFixed = mostFixedRemoved(setup.board);
  const enough = setup.size <= LARGEST_WITH_EXTRAS ? PAIR * setup.colours : 0;
  const byExtras = Array.from({ length: enough + 1 }, () => new Int32Array(setup.size + 1));
  const bounds = byExtras[enough];
  const onBoard = new Array<number>(setup.colours).fill(0);
  for (const colour of setup.board) onBoard[colour]++;

  for (let removed = setup.size - 1; removed >= 0; removed--) {
    // Step 1. Find how many levels and marbles can have vanished in all by the next cascade's deadline.
    const deadline = setup.deadline(removed);
    let allLevels = 0;
    for (let colour = 0; colour < onBoard.length; colour++) {
      allLevels += triplesIn(onBoard[colour] + setup.drawn(colour, deadline));
    }
    const largest = deadline + (mostFixed[deadline] ?? setup.board.length) - removed;

    // Step 2. The game may have no more cascades. At best, the last one has cleared the board.
    const clearedAt = removed - setup.board.length;
    const ending = clearedAt > 0 ? setup.leftoverPoints(clearedAt) : -setup.overflowPenalty(removed);

    // Step 3. Or it has a cascade of any size, followed by the best case from there. With enough extras,
    // that cascade may be as deep as its size allows.
    const points = pointsBy[Math.min(deepest, allLevels)];
    let best = ending;
    for (let size = SHORTEST_RUN; size <= largest; size++) {
      const total = points[size] + bounds[removed + size];
      if (total > best) best = total;
    }
    bounds[removed] = best;

    // Step 4. With fewer extras, only the triples that are left can be levels. Try each number of them,
    // since a shallower cascade leaves more for the next.
    for (let extras = removed % SHORTEST_RUN; extras < enough && extras <= removed; extras += SHORTEST_RUN) {
      best = ending;
      for (let levels = Math.min(deepest, allLevels - triplesIn(removed - extras)); levels > 0; levels--) {
        for (let size = SHORTEST_RUN * levels; size <= largest && pointsBy[levels][size] > 0; size++) {
          const next = Math.min(enough, extras + size - SHORTEST_RUN * levels);
          best = Math.max(best, pointsBy[levels][size] + byExtras[next][removed + size]);
        }
      }
      byExtras[extras][removed] = best;
    }
  }
  // Enough extras are the best case, but at the start there are none.
  bounds[0] = byExtras[0][0];
  return bounds;
}
