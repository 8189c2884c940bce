import { useEffect, useState } from "react";
import { Board } from "../../../marbles/board.ts";
import type { Game, Turn } from "../../../marbles/game.ts";
import { prefersReducedMotion } from "../../platform/appearance.ts";
import { type Frame, frameAfterUndo, framesOfTurn, stillFrame } from "./frames.ts";

/** What the table shows at this moment. */
export interface BoardAnimation {
  readonly frame: Frame;
  /** Whether a cascade is still playing out, so that the frame is not yet the board. */
  readonly playing: boolean;
  readonly score: number;
  readonly board: Board;
  /** The marbles still to be played. */
  readonly pool: string;
  skip(): void;
}

/** The point of the game that is being shown: the first `count` turns, of which `turn` is the last. */
interface AnimationState {
  readonly game: Game;
  readonly count: number;
  readonly turn?: Turn;
  /** The frame in view, and those still to come. */
  readonly frames: readonly Frame[];
}

/** Milliseconds. They match the animations in board-view.module.css. */
const ROLL = 300;
const BURST = 460;

/**
 * Shows a game after `count` of its turns. When the game has moved on or back by one turn since the last render, the
 * frames of that step are shown one after another, on a timer. After any other change the new board appears at once.
 */
export function useAnimation(game: Game, count: number = game.turns.length): BoardAnimation {
  const turn: Turn | undefined = game.turns[count - 1];
  const board = turn?.board ?? new Board(game.setup.board);
  let [state, setState] = useState<AnimationState>(() => ({ game, count, turn, frames: [stillFrame(board)] }));
  if (state.game !== game || state.turn !== turn) {
    state = { game, count, turn, frames: framesBetween(state, game, count) ?? [stillFrame(board)] };
    setState(state);
  }

  const [frame, ...coming] = state.frames;
  useEffect(() => {
    const [shown, ...frames] = state.frames;
    if (frames.length === 0) return undefined;
    const timer = setTimeout(() => setState({ ...state, frames }), shown.burst ? BURST : ROLL);
    return () => clearTimeout(timer);
  }, [state]);

  return {
    frame,
    playing: coming.length > 0,
    score: (turn?.score ?? 0) - frame.pending,
    board,
    pool: game.setup.pool.slice(count),
    skip: () => setState({ ...state, frames: state.frames.slice(-1) }),
  };
}

/** The frames that lead from what is shown to the game after `count` turns, if the two are one turn apart. */
function framesBetween(shown: AnimationState, game: Game, count: number): Frame[] | undefined {
  if (shown.game !== game) return undefined;
  const { marbles } = shown.frames[shown.frames.length - 1];
  if (shown.turn && count === shown.count - 1) return [frameAfterUndo(marbles, shown.turn)];
  if (count !== shown.count + 1 || game.turns[count - 2] !== shown.turn) return undefined;
  return framesOfTurn(marbles, game.turns[count - 1]).slice(prefersReducedMotion() ? -1 : 0);
}
