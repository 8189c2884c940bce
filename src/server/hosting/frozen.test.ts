// Every later release must open this sample, which never changes. That of version 1 is opened in database.test.ts.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect, databaseIn } from "./database.ts";
import { DAY } from "./limits.ts";
import { keyOf } from "./secrets.ts";
import { GameStore } from "./store.ts";
import { move, Rig } from "./testing/rig.ts";

const GAMES = { first: "6pxkavUlamqSxtLV", rematch: "WAZKkVlBf_7zKFdk" };
const TOKENS = { ada: "WdVkMetYeTWbiVFLhHFkB4ev3BhRBvR7", zaneta: "QMmNnTSNsdo8lkSraeVkthhi0b1RSw7J" };
const WRITTEN = Date.UTC(2027, 0, 1);

test("games stored under version 2 open a day later with their chat, aids and devices, and play on", async () => {
  const date = vi.spyOn(Date, "now").mockReturnValue(WRITTEN + DAY);
  onTestFinished(() => date.mockRestore());
  const rig = new Rig();
  mkdirSync(dirname(databaseIn(rig.data)), { recursive: true });
  const database = connect(databaseIn(rig.data));
  database.exec(readFileSync(new URL("testing/games-2.sql", import.meta.url), "utf8"));
  database.close();

  const store = new GameStore(rig.data);
  expect(store.devicesOf(keyOf(TOKENS.zaneta))).toMatchObject([{ language: "pl", silent: true }]);
  store.close();

  await rig.start();
  expect((await rig.open(GAMES.first)).state).toMatchObject({ ending: "resigned", rematch: GAMES.rematch });
  const zaneta = await rig.open(GAMES.rematch, TOKENS.zaneta);
  expect(zaneta.state).toMatchObject({
    view: { rack: "DEINRTV", mover: 1, players: [{ name: "Żaneta", score: 54 }, { name: "Ada" }] },
    aids: [{ hints: true, lookup: true, headStart: 50 }, null],
    tally: { games: 1, wins: [1, 0] },
    deadlines: { move: 2 * DAY },
    chat: [{ seat: 0, text: "Twój ruch!" }],
    muted: [1],
  });
  // With any other key, the devices that have subscribed would take no more pushes.
  expect((await zaneta.ask({ type: "push-key" })).pushKey).toMatch(/^BJD7YNsZHYkDHc/);
  await move(await rig.open(GAMES.rematch, TOKENS.ada));
  expect(rig.reports).toEqual([]);
});
