// The lines by which a program plays. It is sent a position as CGP, and answers `8H WORD`, `-ABC` to exchange those
// tiles, or `-` to pass.
import { cgpLine } from "../notation/cgp.ts";
import { excerpt } from "../notation/errors.ts";
import { looksLikePlay, parsePlay, parseTiles } from "../notation/typed-move.ts";
import type { Move } from "../rules/move.ts";
import { Rack } from "../rules/rack.ts";
import { rivalsOf, type View } from "../rules/view.ts";
import { BotError } from "./outside.ts";

/**
 * The line that a program is sent. It is made from the view, so it cannot give away another rack.
 * @param lexicon The name of the game's word list.
 */
export function makeQuestion(view: View, lexicon?: string): string {
  const { rules, board, rack, players, seat, scoreless } = view;
  const rivals = rivalsOf(view);
  const racks = [rack, ...rivals.map(() => "")];
  const scores = [players[seat], ...rivals].map(({ score }) => score);
  return cgpLine({ rules, lexicon, start: { board, racks, scores, mover: 0, scoreless } });
}

/** Reads a program's answer, in any case. Throws if it is no move, or is a word that cannot be laid. */
export function parseAnswer({ rules, board, rack }: View, line: string): Move {
  const text = line.trim();
  // A decoder leaves this mark in place of bytes that it cannot read.
  if (text.includes("\uFFFD")) throw new BotError("not-utf8");
  if (text === "-") return { kind: "pass" };
  if (text.startsWith("-")) return { kind: "exchange", tiles: parseTiles(rules, text.slice(1)) };
  if (!looksLikePlay(text)) throw new BotError("not-a-move", { text: excerpt(text) });
  return parsePlay({ rules, board, rack: new Rack(rack) }, text);
}
