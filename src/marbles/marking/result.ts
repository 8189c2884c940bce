// Judges one answer to one game: the text that a student handed in, or that their program wrote.
import { asFault, type Facts, PlanszaError } from "../../core/errors.ts";
import { Game } from "../game.ts";
import { parseMoves } from "../notation.ts";
import type { Setup } from "../setup.ts";
import { MarkingError } from "./errors.ts";

export const STATUSES = ["ok", "unfinished", "illegal", "missing", "timeout", "crashed"] as const;

export type Status = (typeof STATUSES)[number];

/** It is plain data with no sentence in it, so it can be stored, and then shown in either language. */
export interface Result {
  readonly status: Status;
  /** Only `ok` and `unfinished` have one. */
  readonly score: number | null;
  /** How long the program ran, or `null` if none did. */
  readonly seconds: number | null;
  /** The moves, as far as they were legal. */
  readonly moves: readonly number[];
  /** What went wrong, as the code and facts of a `PlanszaError`. */
  readonly reason?: { readonly code: string; readonly facts: Facts };
  /** The last lines that a failed program printed. */
  readonly output?: string;
}

/** What ends a prompt, as in `Moves: 16 7` or `> 16 7`. */
const PROMPT_END = /[:>?=]/;

/** A line that has nothing but numbers, or that ends with two, perhaps in a list. */
const MOVES_LINE = /^[\s,;]*\d[\d\s,;]*$|\d[\s,;]+\d+[\s,;\]]*$/;

/** A result with no score. */
export function failure(status: Status, fault: PlanszaError, moves: readonly number[] = []): Result {
  return { status, score: null, seconds: null, moves, reason: reasonOf(fault) };
}

export function reasonOf({ code, facts }: PlanszaError): Result["reason"] {
  return { code, facts };
}

/** Scores a moves file. A program's prompts before the moves, and its remarks after them, are forgiven. */
export function judge(setup: Setup, text: string): Result {
  const literal = judgeLiterally(setup, text);
  if (literal.status === "ok") return literal;

  // Step 1. Cut off the lines after the last moves, and then also everything up to the last prompt.
  const lines = text.split(/\r\n|\r|\n/);
  const upToLastMove = lines.slice(0, lines.findLastIndex((line) => MOVES_LINE.test(line)) + 1).join("\n");
  const withoutRemarks = judgeLiterally(setup, upToLastMove);
  if (withoutRemarks.status === "ok") return withoutRemarks;
  if (!PROMPT_END.test(upToLastMove)) return literal;
  const afterPrompt = judgeLiterally(setup, upToLastMove.split(PROMPT_END).at(-1) ?? "");

  // Step 2. That was a guess. A whole game bears it out, and so do several legal moves where there were none.
  const isBorneOut = afterPrompt.status === "ok" || (literal.moves.length === 0 && afterPrompt.moves.length > 1);
  return isBorneOut ? afterPrompt : literal;
}

function judgeLiterally(setup: Setup, text: string): Result {
  const game = new Game(setup);
  try {
    for (const move of parseMoves(text)) game.play(move);
  } catch (error) {
    return failure("illegal", asFault(error), game.moves);
  }
  const { score, moves, end } = game;
  if (moves.length === 0) return failure("missing", new MarkingError("no-moves"));
  if (end) return { status: "ok", score, seconds: null, moves };
  const reason = reasonOf(new MarkingError("unfinished"));
  return { status: "unfinished", score, seconds: null, moves, reason };
}

/** The fault behind a result, to be put into words. */
export function faultOf({ reason }: Result): PlanszaError | undefined {
  return reason && new PlanszaError(reason.code, reason.facts);
}
