// How `expert` thinks at each stage of a game. Equity is a good guide while the bag is full, and a poor one near the
// end. So the fewer tiles are left, the more moves the expert tries, and the more work it spends on them.
import { RACK_SIZE } from "../rules/rules.ts";
import { rivalsOf, type View } from "../rules/view.ts";
import { isEndgame } from "./endgame/endgame.ts";

/** How a position is simulated. */
export interface Stage {
  /** How many moves are tried at most. */
  readonly candidates: number;
  /** How many points of equity behind the best they may be. */
  readonly equityGap: number;
  /**
   * How many trials a move's equity counts for. It is the variance of a trial divided by that of
   * equity's error, as measured in games of `static` against itself.
   */
  readonly priorTrials: number;
  /** Whether a rollout goes to the end of the game. Otherwise it lasts one round, which must not empty the bag. */
  readonly playsOut: boolean;
  /** Whether some rollouts are corrected by a search of their endgames. That takes two players. */
  readonly searchesEndgames?: boolean;
  /** What a move gets when there is no clock, in searches for a rack's moves. */
  readonly work: number;
}

const MIDDLE: Stage = { candidates: 10, equityGap: 12, priorTrials: 30, playsOut: false, work: 3000 };
const LATE: Stage = { candidates: 16, equityGap: 20, priorTrials: 40, playsOut: true, work: 4000 };
const LAST_DRAW: Stage = { candidates: 60, equityGap: 45, priorTrials: 10, playsOut: true, work: 7000 };
const ENDGAME_WORK = 5000;

export function stageOf(view: View): Stage {
  const rivals = rivalsOf(view).length;
  if (view.bagSize <= RACK_SIZE) return { ...LAST_DRAW, searchesEndgames: rivals === 1 };
  return view.bagSize <= RACK_SIZE * (rivals + 1) ? LATE : MIDDLE;
}

/** The work that `expert` does on a move when it is given no limit. */
export function usualWork(view: View): number {
  return isEndgame(view) ? ENDGAME_WORK : stageOf(view).work;
}
