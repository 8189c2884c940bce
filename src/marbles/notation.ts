// The two text files of Marbles: a game (the board, then the pool) and its moves.
import { checkArgument } from "../core/arguments.ts";
import { CommonError } from "../core/errors.ts";
import { isFailedNumber, numberIn, type Row, readRows } from "../core/table.ts";
import { MarblesError } from "./errors.ts";
import { findMoveCells } from "./moves-table.ts";
import { BOARD_LIMIT, POOL_LIMIT } from "./rules.ts";
import type { Setup } from "./setup.ts";

/** The most bytes in a game file, a moves file or a save. The longest save takes under half of it. */
export const FILE_LIMIT = 2 ** 20;

/** How much of a stray word a message quotes. */
const QUOTE_LIMIT = 20;

/** A spreadsheet may put its cells in quotes. */
const WORD = /[^\s,;"]+/g;

/** A list as Python, Java and JSON write it, `[16, 7]`, with nothing before it on its line and nothing after it. */
const LIST = /^[ \uFEFF]*\[[\d\s,]*\](?!\s*\S)/m;

/** How a table of one column shows that a cell is empty, and not just a line. */
const EMPTY_CELL = '""';

interface Line {
  /** Counted from 1, empty lines included, as an editor shows it. */
  readonly line: number;
  readonly text: string;
}

/** Reads a game file. Case and white space change nothing; any other fault throws with its line and column. */
export function parseSetup(text: string): Setup {
  const [first, second, third] = filledLines(text);
  if (!first) throw new MarblesError("game-empty");
  const board = parseRow(first, BOARD_LIMIT, "board-too-long");
  if (!second) throw new MarblesError("pool-missing", { line: first.line, column: first.text.trimEnd().length + 1 });
  const pool = parseRow(second, POOL_LIMIT, "pool-too-long");
  if (third) throw new MarblesError("extra-line", { line: third.line, column: third.text.search(/\S/) + 1 });
  return { board, pool };
}

/** Writes a game file. */
export function makeSetup(setup: Setup): string {
  const { board, pool } = setup;
  checkArgument("setup", typeof board === "string" && typeof pool === "string");
  return `${board}\n${pool}\n`;
}

/**
 * Reads a moves file: numbers apart by white space, commas or semicolons, perhaps under a title, or a table
 * with a column headed `position`. Whether the moves are legal is for `Game` to say, so a sign is read too.
 */
export function parseMoves(text: string): number[] {
  checkText(text);
  const unbracketed = text.replace(LIST, (list) => list.replace(/[[\]]/g, " "));
  const rows = readRows(unbracketed).filter((row) => row.text.search(WORD) >= 0 || row.text === EMPTY_CELL);
  const firstMoves = rows.findIndex((row) => !isTitle(row) && row.text !== EMPTY_CELL);
  const cells = findMoveCells(rows, firstMoves < 0 ? rows.length : firstMoves);
  if (cells) return cells.map(({ row, text }) => parseMove(text, row.line, Math.max(row.text.indexOf(text), 0)));

  // A file of nothing but titles is some other file, so its first word is reported.
  return rows
    .slice(Math.max(firstMoves, 0))
    .flatMap(({ line, text }) => Array.from(text.matchAll(WORD), (word) => parseMove(word[0], line, word.index)));
}

/** Writes a moves file. */
export function makeMoves(moves: readonly number[]): string {
  return `${moves.join(" ")}\n`;
}

/** Refuses a text that no file within the limit could hold. */
export function checkSize(text: string): void {
  checkArgument("text", typeof text === "string");
  if (text.length > FILE_LIMIT) throw new CommonError("file-too-large", { megabytes: FILE_LIMIT / 2 ** 20 });
}

function checkText(text: string): void {
  checkSize(text);
  if (text.includes("\0")) throw new CommonError("file-not-text");
}

function filledLines(text: string): Line[] {
  checkText(text);
  return text
    .replace(/^\uFEFF/, "")
    .split(/\r\n|\r|\n/)
    .flatMap((text, index) => (text.trim() === "" ? [] : [{ line: index + 1, text }]));
}

function parseRow({ line, text }: Line, limit: number, tooLong: "board-too-long" | "pool-too-long"): string {
  let row = "";
  for (const { 0: found, index } of text.matchAll(/\S/gu)) {
    const column = index + 1;
    if (!/[A-Za-z]/.test(found)) throw new MarblesError("not-a-marble", { line, column, found: quote(found) });
    if (row.length === limit) throw new MarblesError(tooLong, { line, column, limit });
    row += found;
  }
  return row.toUpperCase();
}

function parseMove(word: string, line: number, index: number): number {
  const move = numberIn(word);
  if (move === undefined) throw new MarblesError("not-a-move", { line, column: index + 1, found: quote(word) });
  return move;
}

/**
 * A title is in words. A line that opens with a number, or has two in a row, may hold moves with
 * a slip among them, and to skip it would score another game than the one meant.
 */
function isTitle({ text }: Row): boolean {
  if (isFailedNumber(text)) return false;
  const numbers = Array.from(text.matchAll(WORD), ([word]) => numberIn(word) !== undefined);
  return /\p{L}{2}/u.test(text) && !numbers.some((isNumber, index) => isNumber && (index === 0 || numbers[index - 1]));
}

/** The start of a stray word, with the code of any character that would not be seen. */
function quote(word: string): string {
  const characters = [...word];
  const start = characters.length > QUOTE_LIMIT ? `${characters.slice(0, QUOTE_LIMIT).join("")}…` : word;
  return start.replace(
    /\p{C}|^\p{M}/gu,
    (mark) => `U+${mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
  );
}
