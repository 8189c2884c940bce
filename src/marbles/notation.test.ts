import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asFault } from "../core/errors.ts";
import { damaged } from "../core/testing/damage.ts";
import { faultOf } from "../core/testing/faults.ts";
import { describeFault, translator } from "../messages/translator.ts";
import { Game } from "./game.ts";
import { FILE_LIMIT, makeMoves, makeSetup, parseMoves, parseSetup } from "./notation.ts";
import { makeSave, parseGame } from "./save.ts";
import { SAMPLE, SAMPLE_MOVES, setups } from "./testing/games.ts";

describe("a game file", () => {
  test.each([
    "AAB\nCA\n",
    "AAB\nCA",
    "aAb\nca\n",
    "\uFEFFAAB\r\nCA\r\n",
    "AAB\rCA\r",
    "\n\n  A A\tB  \n \n\tC\u00A0A\n\n",
  ])("%j is the same game", (text) => {
    expect(parseSetup(text)).toEqual({ board: "AAB", pool: "CA" });
  });

  test.each([
    ["", { code: "game-empty" }],
    ["\nAB \n", { code: "pool-missing", line: 2, column: 3 }],
    ["AB\n\n C1", { code: "not-a-marble", line: 3, column: 3, found: "1" }],
    ["\uFEFFA,B\nC", { code: "not-a-marble", line: 1, column: 2, found: "," }],
    ["Aß\nC", { code: "not-a-marble", line: 1, column: 2, found: "ß" }],
    ["A🔴\nC", { code: "not-a-marble", line: 1, column: 2, found: "🔴" }],
    ["A\u200BB\nC", { code: "not-a-marble", line: 1, column: 2, found: "U+200B" }],
    ["A\nB\n\n  C", { code: "extra-line", line: 4, column: 3 }],
    [`${"A ".repeat(61)}\nB`, { code: "board-too-long", line: 1, column: 121, limit: 60 }],
    [`A\n${"B".repeat(100_001)}`, { code: "pool-too-long", line: 2, column: 100_001, limit: 100_000 }],
  ])("has its fault pinned to a place (%#)", (text, { code, ...facts }) => {
    expect(faultOf(() => parseSetup(text))).toEqual({ code: `marbles.${code}`, ...facts });
  });

  test("reads back as it was written, up to the limits", () => {
    const largest = { board: "A".repeat(60), pool: "Z".repeat(100_000) };
    const readsBack = (setup) => void expect(parseSetup(makeSetup(setup))).toEqual(setup);
    fc.assert(fc.property(setups(60, 100), readsBack), { examples: [[largest]] });
  });
});

describe("a moves file", () => {
  test.each([
    "16 7 0\n",
    "16,7, 0,",
    "16;7;0",
    '"16";"7";"0"',
    "\uFEFF16\r\n7\r\n\r\n00",
    "\t+16\t7 -0",
    "Moves\n16 7 0",
    "\uFEFF[16, 7, 0]\r\n",
    "Moves\n[\n  16,\n  7,\n  0\n]",
    "# Game 2, class 3b\nŻółw;;\n;;\n16;7;0\n;;",
    '"Best" game\n16.0 7.0\n0.000000e+00',
    "position\n16,\n7,\n0,",
    "move,position\nn/a,16\n2,7\n3,0",
    "Kowalski, Jan\n16,7,0",
    "Marble moves\n16 7\n0",
    "My best moves\n16 7 0",
    "move 1,move 2,move 3\n16,7,0",
    "move,position\n1,16\n2,7\n3,0",
    "move position\n1 16\n2 7\n3 0",
    "Gra 2\nLp.;Ruch;Punkty\n1;16;0\n2;7;3\n3;0;0\nRazem;23;3",
    "Details,Values\nposition,move\npozycja,ruch\n16,1\n7,2\n0,3",
    ",move\n0,16\n1,7\n2,0",
    'colour,position,note\nred,16,"first,\nof 3"\nblue,7,\nred,0,',
  ])("%j holds the same moves", (text) => {
    expect(parseMoves(text)).toEqual([16, 7, 0]);
  });

  test("may be empty, and leaves a negative move for the game to refuse", () => {
    expect([parseMoves(" \n"), parseMoves("-1")]).toEqual([[], [-1]]);
  });

  test.each([
    ["16 x 7", 1, 4, "x"],
    ["16\n7.5", 2, 1, "7.5"],
    ["[1] 16 7", 1, 1, "[1]"],
    ["[1, 16]\n[2, 7]", 1, 1, "[1"],
    ["l6\n7", 1, 1, "l6"],
    ["NaN\n7", 1, 1, "NaN"],
    ["#DIV/0!\n7", 1, 1, "#DIV/0!"],
    ["16 then\n7", 1, 4, "then"],
    ["Moves: 16 7\n18 7", 1, 1, "Moves:"],
    ["position\nabout 16\n7\n18", 2, 1, "about 16"],
    ["move,position\n,-\n1,16", 2, 2, "-"],
    ["16 7\nThe end", 2, 1, "The"],
    ["AABB\nBCA", 1, 1, "AABB"],
    ["9".repeat(400), 1, 1, `${"9".repeat(20)}…`],
  ])("is refused where skipping a word could change the moves (%#)", (text, line, column, found) => {
    expect(faultOf(() => parseMoves(text))).toEqual({ code: "marbles.not-a-move", line, column, found });
  });

  test.each([
    ["from,to\n5,16\n3,7", { code: "moves-heading", headings: "from, to", atLine: 1 }],
    ["move,where\n1,16", { code: "moves-heading", headings: "move, where", atLine: 1 }],
    ["move,points,\n1,0,\n2,3,", { code: "moves-heading", headings: "move, points", atLine: 1 }],
    ["Ann, moves\n16,7\n18,7", { code: "moves-heading", headings: "Ann, moves", atLine: 1 }],
    ["position,place\n1,16", { code: "moves-heading", headings: "position, place", atLine: 1 }],
    ["move\n1\n2\n3", { code: "moves-heading", headings: "move", atLine: 1 }],
    ["Moves\n1,16\n2,7", { code: "moves-numbered", atLine: 2 }],
    ["move,position\n1,16\n3,7", { code: "moves-order", heading: "move", expected: 2, atLine: 3 }],
    ["move,position\n1,16\n2,", { code: "move-missing", heading: "position", atLine: 3 }],
    ['position\n""\n7\n18', { code: "move-missing", heading: "position", atLine: 2 }],
    ["move,position\n1,16\n2,7,18", { code: "move-missing", heading: "position", atLine: 3 }],
  ])("%j is a table that does not say what its moves are", (text, { code, ...facts }) => {
    expect(faultOf(() => parseMoves(text))).toEqual({ code: `columns.${code}`, ...facts });
  });

  test("reads back as it was written", () => {
    fc.assert(fc.property(fc.array(fc.nat(60)), (moves) => void expect(parseMoves(makeMoves(moves))).toEqual(moves)));
  });
});

test.each([parseSetup, parseMoves, parseGame])("a text past the limit is refused unread (%#)", (parse) => {
  expect(faultOf(() => parse("{".repeat(FILE_LIMIT + 1)))).toEqual({ code: "common.file-too-large", megabytes: 1 });
});

test("a damaged file is read, or refused with a whole sentence in both languages", () => {
  const languages = [translator("en"), translator("pl")];
  const files = [makeSetup(SAMPLE), makeMoves(SAMPLE_MOVES), makeSave(new Game(SAMPLE, [16, 7]))];

  fc.assert(
    fc.property(
      damaged(files),
      fc.constantFrom(parseGame, (text) => new Game(SAMPLE, parseMoves(text))),
      (text, open) => {
        let game: Game;
        try {
          game = open(text);
        } catch (error) {
          for (const t of languages)
            expect(describeFault(asFault(error), t)).toMatch(/^\p{Lu}(?!.*\{\{[a-z]+\}\}).*\.$/su);
          return;
        }
        expect(parseGame(makeSave(game)).position).toEqual(game.position);
      },
    ),
    { numRuns: 2000 },
  );
});
