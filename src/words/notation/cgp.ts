// Reads and writes CGP, a position on one line: `BOARD RACKS SCORES ZEROS [op args; ...]`. ZEROS is the count of
// scoreless turns, and the operations at the end name the rules and the word list.
import { checkArgument } from "../../core/arguments.ts";
import { composed } from "../../core/text.ts";
import { activeSeats, type Position } from "../rules/position.ts";
import { PRESETS } from "../rules/presets.ts";
import type { Rules } from "../rules/rules.ts";
import { checkSeatCount, type Setup, type Snapshot, tilesLeft } from "../rules/setup.ts";
import { makeBoard, parseBoard } from "./cgp-board.ts";
import { CgpOperations, makeOperations } from "./cgp-operations.ts";
import { checkDecoded, excerpt, NotationError } from "./errors.ts";
import { checkLength, RECORD_LIMIT } from "./limits.ts";
import { likelyRules, type ReadOptions } from "./rule-tags.ts";
import { parseRack } from "./typed-move.ts";

/** A position and its rules. With seats and a seed, it is a `Setup`. */
export interface CgpPosition {
  readonly rules: Rules;
  /** The word list that the line names. */
  readonly lexicon?: string;
  /** Its mover is seat 0. */
  readonly start: Snapshot;
}

/** A lone player's empty rack, which would otherwise leave a field out. */
const NO_RACK = "-";

/** Whether a line seems meant as a position: it opens with rows joined by slashes. */
export function looksLikeCgp(line: string): boolean {
  return /^\s*(cgp\s+)?([\p{L}\p{M}\d\uFFFD]+\/){4}/iu.test(line);
}

/**
 * Reads a position.
 * @throws {PlanszaError} If the line is too long or badly written, names rules that are not supported, or has tiles
 *   that no game could have left so.
 */
export function parseCgp(text: string, options: ReadOptions = {}): CgpPosition {
  checkLength(text, RECORD_LIMIT);
  const fields = composed(checkDecoded(text))
    .trim()
    .replace(/^cgp\s+/i, "")
    .split(/\s+/);
  if (fields.length < 4) throw new NotationError("cgp-fields");
  const [rows, rackField, scoreField, zeros, ...rest] = fields;
  const operations = new CgpOperations(rest.join(" "));
  const rules = rulesOf(operations, rows, rackField, options);

  const board = parseBoard(rules, rows);
  const racks = rackField
    .split("/")
    .map((rack, seat) => (rack === NO_RACK || (seat > 0 && operations.hidesOtherRacks) ? "" : parseRack(rules, rack)));
  checkSeatCount(racks.length);
  tilesLeft(rules, { board, racks });

  const scores = scoreField.split("/");
  if (scores.length !== racks.length || !scores.every((score) => /^-?\d{1,9}$/.test(score))) {
    throw new NotationError("cgp-scores", { text: excerpt(scoreField), racks: racks.length });
  }
  if (!/^\d{1,9}$/.test(zeros)) throw new NotationError("cgp-zeros", { text: excerpt(zeros) });
  const start = { board, racks, scores: scores.map(Number), mover: 0, scoreless: Number(zeros) };
  return { rules, lexicon: operations.tags.lexicon, start };
}

/**
 * Writes a game's position, with the mover first and without the seats that have resigned.
 * @param shown Whose racks to give.
 * @throws {PlanszaError} If `game` has no position, or `shown` is neither of its two values.
 */
export function makeCgp(
  game: { readonly setup: Pick<Setup, "rules" | "lexicon">; readonly position: Position },
  shown: "all" | "mover" = "all",
): string {
  checkArgument("game", game?.position !== undefined);
  checkArgument("shown", shown === "all" || shown === "mover");
  const { setup, position } = game;
  const { rules, lexicon } = setup;
  const active = activeSeats(position);
  const seats = active.length > 0 ? active : [position.mover];
  const turn = Math.max(0, seats.indexOf(position.mover));
  const players = [...seats.slice(turn), ...seats.slice(0, turn)].map((seat) => position.players[seat]);
  const racks = players.map(({ rack }, index) =>
    shown === "all" || index === 0 ? rules.tiles.sorted(rack.tiles) : "",
  );
  const scores = players.map(({ score }) => score);
  return cgpLine({ rules, lexicon, start: { ...position, racks, scores, mover: 0 } });
}

/** The reverse of `parseCgp`. */
export function cgpLine({ rules, lexicon, start: { board, racks, scores, scoreless } }: CgpPosition): string {
  const fields = [makeBoard(board), racks.join("/") || NO_RACK, scores.join("/"), scoreless];
  return [...fields, ...makeOperations(rules, lexicon)].join(" ");
}

function rulesOf(operations: CgpOperations, rows: string, racks: string, options: ReadOptions): Rules {
  const { tags } = operations;
  const candidates = likelyRules(tags, rows + racks, options);
  // Only the size of the board tells the super game from the English one.
  const isSuper = rows.split("/").length === PRESETS.super.layout.height;
  const likeliest = (isSuper && candidates.find(({ tiles }) => tiles === PRESETS.super.tiles)) || candidates[0];
  const layout = isSuper && !tags.board && !tags.settings ? PRESETS.super.layout : likeliest.layout;
  return { ...operations.applyTo({ ...likeliest, layout }, racks.split("/").length), ...options.rules };
}
