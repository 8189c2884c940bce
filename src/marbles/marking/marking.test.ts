import { describe, expect, test } from "vitest";
import { makeSetup } from "../notation.ts";
import { SAMPLE } from "../testing/games.ts";
import { readClassFolder } from "./class-folder.ts";
import { readGames } from "./games.ts";
import { percentOfPar, tally } from "./marks.ts";
import { markMovesFiles } from "./moves-files.ts";
import { judge } from "./result.ts";
import { DEFAULT_SUITE, makeSuite } from "./suite.ts";

const GAME = makeSetup(SAMPLE);
const BEST = "16 7 18 7 10 11";

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, read: async () => text }));
const gamesNamed = async (...names) =>
  (await readGames(filesOf(Object.fromEntries(names.map((n) => [n, GAME]))))).games;

describe("a suite", () => {
  const sizes = (recipe) =>
    makeSuite({ ...DEFAULT_SUITE, seed: 1, ...recipe }).map(({ setup }) => [setup.board.length, setup.pool.length]);

  test("grows from one end of its ranges to the other", () => {
    expect(sizes({ count: 3, pool: { min: 10, max: 1000 } })).toEqual([
      [6, 10],
      [23, 100],
      [40, 1000],
    ]);
    expect(sizes({ count: 1 })).toEqual([[6, 6]]);
  });

  test("of a seed never changes, as teachers hand seeds out", () => {
    expect(makeSuite({ ...DEFAULT_SUITE, seed: "3b" })[1]).toMatchInlineSnapshot(`
      {
        "fileName": "game-02.txt",
        "name": "game-02",
        "setup": {
          "board": "DAADDABDCA",
          "pool": "BDDADDDDBAA",
        },
      }
    `);
  });
});

describe("the games", () => {
  test("come in natural order, and notes and model answers beside them are passed over", async () => {
    const files = filesOf({ "g10.txt": GAME, "G9.TXT": GAME, "g9.out": BEST, "README.txt": "Ten games." });
    const { games, skipped } = await readGames(files);
    expect([games.map(({ name }) => name), skipped]).toEqual([
      ["G9", "g10"],
      ["g9.out", "README.txt"],
    ]);
  });

  test.each([
    [{ "a.txt": GAME, "b.txt": "AB1\nA" }, "marbles.not-a-marble"],
    [{ "a1.txt": GAME, "A-01.in": GAME }, "marking.games-alike"],
    [{}, "marking.no-games"],
  ])("%j are refused", (texts, code) => expect(readGames(filesOf(texts))).rejects.toMatchObject({ code }));
});

describe("an answer", () => {
  test.each([
    [`${BEST}\r\n`, "ok", 66],
    [`Podaj planszę: Podaj pulę: ${BEST}\n`, "ok", 66],
    [`Plansza: ${BEST.replaceAll(" ", "\n")}\n`, "ok", 66],
    [`Score: 66\n${BEST}\nPress any key . . .`, "ok", 66],
    [`> ${BEST}\nWynik: 66`, "ok", 66],
    [`Plansza: Pula: [${BEST.replaceAll(" ", ", ")}]\nWynik: 66`, "ok", 66],
    ["16 7", "unfinished", 0],
    ["Moves: 16 7", "unfinished", 0],
    ["Error: 5", "illegal", null],
    ["16 7 x 7 10 11", "illegal", null],
    ["16 7\nSegmentation fault", "illegal", null],
    [`${BEST} 0`, "illegal", null],
    ["\0\0", "illegal", null],
    [" \n", "missing", null],
  ])("%j is %s", (text, status, score) => expect(judge(SAMPLE, text)).toMatchObject({ status, score }));

  test("with an illegal move keeps the moves before it, and blames the move and not the prompt", () => {
    expect(judge(SAMPLE, "Moves: 16 7 99")).toMatchObject({
      moves: [16, 7],
      reason: { code: "marbles.illegal-move", facts: { number: 3, move: 99 } },
    });
  });
});

describe("a moves file", () => {
  const mark = async (texts) => markMovesFiles(await gamesNamed("żółw-01.in", "żółw-10.in"), filesOf(texts));

  test.each([
    "żółw-01.in",
    "ŻÓŁW-01.TXT".normalize("NFD"),
    "zolw_1.out",
    "Żółw 01.txt.txt",
    "żółw01 (2).txt",
    "ruchy-żółw-01",
    "Moja praca/wyniki/żółw-01.moves.txt",
  ])("may be named %s", async (path) => {
    expect((await mark({ [path]: BEST })).map(({ score }) => score)).toEqual([66, null]);
  });

  test.each([
    [{ "żółw-01.in": GAME, "żółw-01.out": BEST }, undefined],
    [{ "old/żółw-01.txt": "0", "żółw-01.txt": BEST, "żółw-01.out": `${BEST}\n` }, undefined],
    [{ "żółw-01.out": "Wynik: 66", "żółw-01.txt": BEST, "żółw-01.csv": "" }, undefined],
    [{ "żółw-01.txt": "0", "żółw-01.out": BEST }, "marking.several-files"],
    [{ "żółw-01.in": GAME }, "marking.only-the-game"],
    [{ "żółw-01.cpp": BEST, "żółw-011.txt": BEST }, "marking.no-moves-file"],
  ])("is chosen from %j", async (texts, code) => expect((await mark(texts))[0].reason?.code).toBe(code));
});

test("equal totals share a rank, and a par that is not positive has no shares", () => {
  const entry = (name, ...scores) => ({ name, results: scores.map((score) => ({ score })) });
  const games = [{ par: { score: 50 } }, { par: { score: -10 } }];
  const marks = tally(games, [
    entry("Marek", 10, 0),
    entry("Łucja", 10, null),
    entry("Ola", 0, -8),
    entry("Ż", 50, -4),
  ]);
  expect(marks.entries.map(({ name, total, rank, percent }) => [name, total, rank, percent])).toEqual([
    ["Łucja", 10, 2, 25],
    ["Marek", 10, 2, 25],
    ["Ola", -8, 4, -20],
    ["Ż", 46, 1, 115],
  ]);
  expect([percentOfPar(-20, -10), percentOfPar(0, 0), percentOfPar(999, 1000)]).toEqual([null, null, 99]);
});

test.each([
  ["side by side", ["k/games/a", "k/games/b"], ["k/ala/a", "k/ola/sub/b", "k/ola/a", "k/ula/x"], "ala ola ula"],
  ["with the games on top", ["k/a", "k/b"], ["k/ala/a", "k/ola/a"], "ala ola"],
  ["in two folders", ["k/gry/a", "k/p/ala/a"], ["k/p/ala/a.out", "k/p/ola/a", "k/wzor/a", "k/p/ula/a"], "ala ola ula"],
  ["with copies of the games", ["k/ala/a", "k/gry/a"], ["k/ala/a.out", "k/ola/a", "k/__MACOSX/ola/a"], "ala ola"],
  ["of one student", ["k/gry/a"], ["k/prace/ala/a"], "ala"],
  ["all in one", ["k/a"], ["k/a.out"], "k"],
])("a dropped folder is read %s", async (_, games, answers, names) => {
  const texts = Object.fromEntries([...games.map((path) => [path, GAME]), ...answers.map((path) => [path, BEST])]);
  const { gamesFolder, entries } = await readClassFolder(filesOf(texts));
  expect(gamesFolder).toMatch(/^k\/(games\/|gry\/)?$/);
  expect([...entries.keys()].sort().join(" ")).toBe(names);
});

test("an archive among the entries of a dropped folder is pointed out", async () => {
  const files = filesOf({ "k/a.txt": GAME, "k/ala/a.txt": BEST, "k/ala/notes": "", "k/ola.zip": "PK" });
  expect((await readClassFolder(files)).skipped).toEqual(["k/ola.zip"]);
});
