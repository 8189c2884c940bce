import { expect, test } from "vitest";
import { parseSave } from "../notation/save.ts";
import { seatViewOf } from "../rules/seat-view.ts";
import { playRandomly } from "../rules/testing/random-games.ts";
import { applyState, StateWriter } from "./client-state.ts";
import { started } from "./testing/hosted.ts";
import { mayPropose } from "./voting.ts";

const AUDIENCE = { present: [], watchers: 0 };
const NOW = { uptime: 0, date: 0 };
const wired = (state) => JSON.parse(JSON.stringify(state));
const plain = (view) => wired({ ...view, rules: null, board: view.board.tiles });

test.each(["key1", "watcher"])("what %s is sent is the same, byte for byte, whatever the hidden tiles", (key) => {
  const stream = (racks, seed, exchanged) => {
    const { hosted, ask, move, answer, services } = started([null, null, null], { challenge: "single" }, racks, seed);
    const writer = new StateWriter(key);
    const steps = [
      () => {},
      () => move("8H QAT"),
      () => move("challenge"),
      () => move("pass"),
      () => move(`-${exchanged}`),
      () => move("8H AT"),
      () => ask(0, { type: "propose", kind: "take-back" }),
      () => [answer(1, true), answer(2, true)],
      () => ask(0, { type: "aid", seat: 1, aid: { hints: true, lookup: true, headStart: 0 } }),
      () => ask(2, { type: "say", nonce: "a", text: "Hello" }),
      () => ask(1, { type: "nudge", nonce: "b", seat: 0 }),
      () => ask(1, { type: "mute", seat: 2, isMuted: true }),
      () => Object.assign(services, { time: 1e9 }) && ask(1, { type: "claim", remedy: "skip" }),
      () => Object.assign(services, { time: 2e9 }) && ask(2, { type: "claim", remedy: "casual" }),
      () => ask(1, { type: "return" }),
      () => ask(2, { type: "resign" }),
    ];
    return steps.map((step) => {
      step();
      return JSON.stringify([writer.next(hosted, AUDIENCE, NOW), new StateWriter(key).next(hosted, AUDIENCE, NOW)]);
    });
  };
  const own = key === "key1" ? ["DOGSIEN", "DOGSIEN"] : ["DOGSIEN", "HOUSEPY"];
  expect(stream(["QATBCDE", own[0], "MILKUAB"], 1, "MIL")).toEqual(stream(["QAT?ZJX", own[1], "VVWWRRN"], 2, "RWV"));
});

test.each([1, 2, 3, 4])("the states add up to each seat's view, through take-backs to the end (%i)", (seed) => {
  const settings = { challenge: "5", finiteBag: seed !== 4 };
  const { hosted, ask, answer } = started([null, null, null], settings, undefined, seed);
  const clients = [0, 1, 2, null].map((seat) => ({ seat, writer: new StateWriter(`key${seat}`), state: null }));
  const check = () => {
    for (const client of clients) {
      client.state = applyState(client.state, wired(client.writer.next(hosted, AUDIENCE, NOW)));
      expect(plain(client.state.view)).toEqual(plain(seatViewOf(hosted.game, client.seat)));
      expect(client.state.save !== undefined).toBe(hosted.game.end !== null);
    }
  };
  const agreeTo = (kind) => {
    const asker = [0, 1, 2].find((seat) => mayPropose(hosted, seat).includes(kind));
    if (asker === undefined) return;
    ask(asker, { type: "propose", kind });
    for (const seat of hosted.record.proposals.open.awaited) answer(seat, true);
    check();
  };

  for (const kind of ["take-back", "take-back", "stop"]) {
    playRandomly(hosted.game, 25, check);
    agreeTo(kind);
  }
  expect(parseSave(clients[3].state.save).entries).toEqual(hosted.game.entries);
});

test("a state repeats neither the settings nor the score sheet", () => {
  const { hosted, move } = started([null, null]);
  const writer = new StateWriter("key0");
  move("pass");
  writer.next(hosted, AUDIENCE, NOW);
  move("pass");
  expect(writer.next(hosted, AUDIENCE, NOW)).toMatchObject({
    settings: undefined,
    table: { kept: 1, entries: [{ seat: 1 }] },
  });
});

test("the chat is sent line by line to the seats alone, and a mute only to its maker", () => {
  const { hosted, ask } = started([null, null]);
  const writers = ["key0", "key1", "watcher"].map((key) => new StateWriter(key));
  const sent = () => writers.map((writer) => writer.next(hosted, AUDIENCE, NOW));
  ask(0, { type: "say", nonce: "a", text: "One" });
  sent();
  ask(0, { type: "say", nonce: "b", text: "Two" });
  ask(1, { type: "mute", seat: 0, isMuted: true });
  expect(sent()).toMatchObject([
    { chat: [{ text: "Two" }], muted: [] },
    { chat: [{ text: "Two" }], muted: [0] },
    { chat: [], muted: [] },
  ]);
});
