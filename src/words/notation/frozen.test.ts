// Each sample is as a release wrote it, and never changes. The two releases put the same facts in different pragmas.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PRESETS } from "../rules/presets.ts";
import { parseCgp } from "./cgp.ts";
import { makeBoard } from "./cgp-board.ts";
import { parseGcg } from "./gcg.ts";
import { decodeGame } from "./open.ts";
import { clockOf, parseSave } from "./save.ts";

const RELEASES = ["1.0.0", "1.1.0"];

const sample = (name) => decodeGame(readFileSync(new URL(`testing/${name}`, import.meta.url)));
const kindsOf = ({ entries }) => entries.map(({ kind }) => kind).join(" ");

const CUSTOM_RULES = {
  layout: { name: "my board", rows: ["#...#", ".....", "..D..", ".....", "#...#"] },
  tiles: { name: "mine", letters: [..."AŁŻÓW"] },
  undo: false,
  bingoBonus: 35,
  challenge: "single",
  stall: "both",
};

test.each(RELEASES)("an unfinished record of %s opens with its list, its settings and both racks", (release) => {
  const record = parseGcg(sample(`tournament-${release}.gcg`));
  expect(kindsOf(record)).toBe("play bonus play withdrawal exchange penalty");
  expect(record).toMatchObject({
    rules: { ...PRESETS.tournament, challenge: "5" },
    lexicon: "en",
    last: { racks: ["DEELLTY", "DGOSUVW"], scores: [15, -10], mover: 1 },
    finished: false,
    problems: [],
  });
});

test.each(RELEASES)("a record of %s opens with its own board, tiles, start, resignation and stop", (release) => {
  const record = parseGcg(sample(`custom-${release}.gcg`));
  expect([kindsOf(record), makeBoard(record.start.board)]).toEqual(["play resignation pass stop", "5/5/1ŁAŻ1/5/5"]);
  expect(record).toMatchObject({
    rules: CUSTOM_RULES,
    seats: [{ name: "Gracz Żółty" }, { name: "Gracz" }, { name: "Gracz" }],
    lexicon: "pl",
    last: { scores: [18, 0, 0] },
    finished: true,
    problems: [],
  });
});

test.each(RELEASES)("a position of %s opens with its list and its settings", (release) => {
  expect(parseCgp(sample(`custom-${release}.cgp`))).toMatchObject({
    rules: CUSTOM_RULES,
    lexicon: "pl",
    start: { racks: ["AAAŻÓÓÓ", "ŁŁŁŻWWW", "AAŁŻŻÓW"], scores: [0, 0, 18] },
  });
});

test("a save opens with its clocks, and with the seat of an outside bot", () => {
  const save = sample("save-1-clock.json");
  const { scores, seats } = parseSave(save);
  expect([scores, seats[1].bot]).toEqual([[10, 0], "outside"]);
  expect(clockOf(save)).toEqual({ minutes: 25, left: [1_416_500, 1_500_000] });
});
