// "How to play": three puzzles on one board, each of which teaches a rule.
import type { BuiltInList } from "../lexicon/known-lists.ts";
import { parsePlay } from "../notation/typed-move.ts";
import { Board } from "../rules/board.ts";
import { judgePlay } from "../rules/play.ts";
import { presetFor } from "../rules/presets.ts";
import { Rack } from "../rules/rack.ts";
import { viewOfSnapshot } from "../rules/view.ts";
import { type Puzzle, puzzleOf } from "./puzzle.ts";

/** The sentences of each step name its words, so they must change with them. */
export const LESSON = [
  { name: "first", en: ["CATDEIR", "8G CAT"], pl: ["KOTDIIZ", "8G KOT"] },
  { name: "cross", en: ["DEIRSUN", "J8 SUN"], pl: ["DIIZALE", "J8 ALE"] },
  { name: "bingo", en: ["DEIRAGN", "11D READING"], pl: ["DIIZAJS", "11D DZISIAJ"] },
] as const;

export function lessonPuzzles(list: BuiltInList): Puzzle[] {
  const rules = presetFor(list);
  let board = new Board(rules.layout);
  let score = 0;
  return LESSON.map(({ [list]: [rack, solution] }) => {
    const view = viewOfSnapshot(rules, { board, racks: [rack], scores: [score], mover: 0, scoreless: 0 });
    const move = parsePlay({ rules, board, rack: new Rack(rack) }, solution);
    score += judgePlay(rules, board, move.tiles).points;
    board = board.with(move.tiles);
    return puzzleOf(view, list, [move]);
  });
}
