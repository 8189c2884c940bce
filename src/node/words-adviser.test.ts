import { expect, onTestFinished, test } from "vitest";
import { workBudget } from "../core/budget.ts";
import { isEndgame } from "../words/analysis/endgame/endgame.ts";
import { reviewGame } from "../words/analysis/review/review.ts";
import { botGame, english, playUntil } from "../words/analysis/testing/positions.ts";
import { PRESETS } from "../words/rules/presets.ts";
import { viewOf } from "../words/rules/view.ts";
import { startAdviser } from "./words-adviser.ts";

function adviserOf(threads) {
  const adviser = startAdviser(english.vocabulary, threads);
  onTestFinished(() => adviser.close());
  return adviser;
}

test("three threads come to the same results as none", async () => {
  const adviser = adviserOf(3);
  const game = botGame(3);
  for (const isWanted of [({ bagSize }) => bagSize < 50, isEndgame]) {
    const view = viewOf(playUntil(game, isWanted));
    const alone = english.analyse(view, { seed: 7, budget: workBudget(500) });
    expect(await adviser.analyse(view, { seed: 7, work: 500 })).toEqual(alone);
    expect(await adviser.chooseMove(view, "casual", { seed: 7 })).toEqual(
      english.chooseMove(view, "casual", { seed: 7 }),
    );
  }
  // A turn whose rack is not recorded takes no time to judge, so only the first and the last few keep theirs.
  const { rules, seats } = game;
  const entries = game.entries.map((entry, n, all) => (n < 2 || n >= all.length - 4 ? entry : { ...entry, rack: "" }));
  expect(await adviser.review({ rules, seats, entries })).toEqual(reviewGame(english, { rules, seats, entries }));
});

test("a bot draws a match against itself, as both games of a pair have the same tiles", async () => {
  const result = await adviserOf(2).match({ rules: PRESETS.english, bots: ["static", "static"], seed: 1 }, 6);
  expect(result).toMatchObject({ games: 6, winRate: 0.5 });
  expect(result.meanScores[0]).toBe(result.meanScores[1]);
  expect(result.interval.map((end) => end.toFixed(3))).toEqual(["0.188", "0.812"]);
});

test("an abort fails only its own call, and the adviser works on", async () => {
  const adviser = adviserOf(2);
  const view = viewOf(botGame(1));
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort("enough") };
  const match = adviser.match({ rules: PRESETS.english, bots: ["static", "greedy"], seed: 1 }, 1e6, options);
  const hint = adviser.hint(view);
  await expect(match).rejects.toBe("enough");
  expect(await hint).toEqual(english.hint(view));
});

test("closing a parallel adviser fails the calls that it has not finished", async () => {
  const adviser = adviserOf(1);
  const match = adviser.match({ rules: PRESETS.english, bots: ["static", "greedy"], seed: 1 }, 1e6);
  await Promise.all([expect(match).rejects.toThrow("closed"), adviser.close()]);
});

test("a function plays a match as the level that it copies does", async () => {
  const adviser = adviserOf(2);
  const play = (bot) => adviser.match({ rules: PRESETS.english, bots: [bot, "greedy"], seed: 1 }, 4);
  const copy = async (view) => english.chooseMove(view, "static");
  expect(await play(copy)).toEqual({ ...(await play("static")), forfeits: [] });
});

test("a function that throws forfeits that game, and its record is kept", async () => {
  const games = [];
  const options = { records: true, onGame: (_, game) => games.push(game) };
  const moody = (view) => (view.seat === 0 ? view.no.such.field : english.chooseMove(view, "static"));
  const { forfeits } = await adviserOf(1).match(
    { rules: PRESETS.english, bots: ["greedy", moody], seed: 1 },
    2,
    options,
  );
  expect(forfeits).toMatchObject([{ game: 2, bot: 1, reason: "crashed", code: "opponents.threw" }]);
  expect(games).toMatchObject([{ game: 1 }, { forfeit: forfeits[0], gcg: expect.stringContaining("resign moody") }]);
});
