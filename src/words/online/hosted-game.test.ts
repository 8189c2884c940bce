import { describe, expect, test } from "vitest";
import { faultOf } from "../../core/testing/faults.ts";
import { stateOf } from "../rules/testing/games.ts";
import { MINUTE, penaltyFor } from "./clocks.ts";
import { carryOut } from "./commands.ts";
import { HostedGame, TURN_LIMIT } from "./hosted-game.ts";
import { checkName } from "./seating.ts";
import { lobby, refusal, settingsOf, started } from "./testing/hosted.ts";
import { mayPropose } from "./voting.ts";

const [TWO, THREE] = [
  [null, null],
  [null, null, null],
];
const RACKS = ["CATSQER", "DOGSIEN", "MILKUAB"];
const PASS = { kind: "pass" };

describe("seats", () => {
  test("the game starts when the last seat is filled, by a person or a bot", () => {
    const { hosted } = lobby(THREE);
    carryOut(hosted, "key2", { type: "sit", seat: 2, name: "  Cy \n Young " });
    expect(hosted.game).toBeNull();
    carryOut(hosted, "key0", { type: "reseat", seat: 1, bot: "casual" });
    expect(hosted.game.seats).toEqual([{ name: "Ada" }, { name: "casual", bot: "casual" }, { name: "Cy Young" }]);
    expect(refusal(hosted, () => carryOut(hosted, "key0", { type: "reseat", seat: 1, bot: null }))).toBe("started");
  });

  test.each([
    ["new", { type: "sit", seat: 1, name: "Di" }, "seat-taken"],
    ["new", { type: "sit", seat: 2, name: "ADA" }, "name-taken"],
    ["new", { type: "sit", seat: 3, name: "Di" }, "bad-request"],
    ["key1", { type: "sit", seat: 2, name: "Di" }, "already-seated"],
    ["new", { type: "reseat", seat: 1, bot: null }, "not-seated"],
    ["key1", { type: "reseat", seat: 2, bot: "casual" }, "not-host"],
    ["key0", { type: "reseat", seat: 1, bot: "casual" }, "seat-taken"],
    ["key0", { type: "move", revision: 0, move: PASS }, "not-started"],
    ["key0", { type: "resign" }, "not-started"],
  ])("in the lobby, %s may not %j", (key, command, code) => {
    const { hosted } = lobby(THREE);
    carryOut(hosted, "key1", { type: "sit", seat: 1, name: "Bo" });
    expect(refusal(hosted, () => carryOut(hosted, key, command))).toBe(code);
  });

  test.each(["key0", "key1"])("%s can free a guest's seat", (key) => {
    const { hosted } = lobby(THREE);
    carryOut(hosted, "key1", { type: "sit", seat: 1, name: "Bo" });
    carryOut(hosted, key, { type: "reseat", seat: 1, bot: null });
    expect(hosted.seating.occupants).toEqual([{ name: "Ada" }, null, null]);
  });

  test("a request to free a seat that is sent again does not unseat somebody who sat down in between", () => {
    const { hosted } = lobby([null, "casual", null]);
    const free = { type: "reseat", seat: 1, bot: null, seatRevision: hosted.record.seatRevision };
    carryOut(hosted, "key0", free);
    carryOut(hosted, "key1", { type: "sit", seat: 1, name: "Bo" });
    expect(refusal(hosted, () => carryOut(hosted, "key0", free))).toBe("stale");
  });

  test.each(["", " ", "\u200b", "a\u0007", "a\u202eb", "\ud800", "x".repeat(31)])("%j is no name", (name) => {
    expect(faultOf(() => checkName(name)).code).toBe("online.bad-name");
  });

  test("settings that cannot be played are refused before anybody is invited", () => {
    const { services } = lobby(TWO);
    const create = (settings, seats, more = {}) =>
      faultOf(() => HostedGame.create({ settings, seats, seat: 0, name: "Ada" }, "key", { ...services, ...more })).code;
    const few = settingsOf();
    few.rules.tiles.kinds = [["A", 13, 1]];
    expect(create(few, TWO)).toBe("words.too-few-tiles");
    expect(create(settingsOf(), TWO, { lexicon: undefined })).toBe("online.no-word-list");
    expect(create(settingsOf({ checkWords: false }), [null, "casual"], { lexicon: undefined })).toBe(
      "online.no-word-list",
    );
  });
});

describe("moves", () => {
  test("one out of turn, on a stale state, sent twice or by a watcher is refused", () => {
    const { hosted, ask } = started(TWO);
    const first = { type: "move", revision: hosted.record.revision, move: PASS };
    expect(refusal(hosted, () => ask(1, first))).toBe("not-your-turn");
    expect(refusal(hosted, () => ask(9, first))).toBe("not-seated");
    ask(0, first);
    expect(refusal(hosted, () => ask(0, first))).toBe("stale");
    ask(1, { type: "move", move: PASS });
    expect(refusal(hosted, () => ask(0, first))).toBe("stale");
  });

  test("a move out of turn cannot probe the mover's rack", () => {
    const { hosted, ask } = started(TWO, {}, RACKS.slice(0, 2));
    const probe = (tiles) => refusal(hosted, () => ask(1, { type: "move", move: { kind: "exchange", tiles } }));
    expect([probe("Q"), probe("Z")]).toEqual(["not-your-turn", "not-your-turn"]);
  });

  test("the rules judge a play, and a challenge withdraws a bad one", () => {
    const strict = started(TWO, {}, RACKS.slice(0, 2));
    expect(refusal(strict.hosted, () => strict.move("8H QAT"))).toBe("words.unknown-words");

    const { hosted, move } = started(TWO, { challenge: "double" }, RACKS.slice(0, 2));
    move("8H QAT");
    move("challenge");
    expect([hosted.game.board.isEmpty, hosted.game.scores, hosted.game.mover]).toEqual([true, [0, 0], 1]);
  });

  test("a player may resign out of turn, once, and the others play on", () => {
    const { hosted, ask } = started(THREE);
    ask(1, { type: "resign" });
    expect(refusal(hosted, () => ask(1, { type: "resign" }))).toBe("resigned");
    expect([hosted.game.end, mayPropose(hosted, 1)]).toEqual([null, []]);
    ask(0, { type: "resign" });
    expect([hosted.game.end, hosted.game.leaders]).toEqual(["resigned", [2]]);
  });

  test("bots do not play on alone", () => {
    const { hosted, ask } = started([null, "casual", "casual"]);
    ask(0, { type: "resign" });
    expect([hosted.ending, hosted.botToMove]).toEqual(["deserted", null]);
  });

  test("a game that would never end is stopped", () => {
    const { hosted, move } = started(TWO, { stall: "none" });
    while (!hosted.game.end) move("pass");
    expect([hosted.ending, hosted.game.turns.length]).toEqual(["turn-limit", TURN_LIMIT + 1]);
  });
});

describe("proposals", () => {
  test("a take-back needs every other person, and goes back to before the asker's last move", () => {
    const { hosted, ask, move, answer } = started(THREE, {}, RACKS);
    const opening = stateOf(hosted.game);
    expect(refusal(hosted, () => ask(0, { type: "propose", kind: "take-back" }))).toBe("cannot-propose");
    move("8H CAT");
    move("pass");
    ask(0, { type: "propose", kind: "take-back" });
    expect(refusal(hosted, () => answer(0, true))).toBe("no-proposal");
    answer(1, true);
    expect(hosted.game.turns).toHaveLength(2);
    answer(2, true);
    expect(stateOf(hosted.game)).toEqual(opening);
  });

  test("after a take-back, the tiles that were seen are not bound to come again", () => {
    const { hosted, ask, move, services } = started([null, "casual"], {}, RACKS.slice(0, 2));
    const draws = [0, 60].map((place) => {
      services.chance = () => place;
      move("pass");
      ask(0, { type: "propose", kind: "take-back" });
      move("8H CAT");
      const { drawn } = hosted.game.turns[0];
      ask(0, { type: "propose", kind: "take-back" });
      return drawn;
    });
    expect(draws[1]).not.toBe(draws[0]);
  });

  test("one that is refused cannot be made again until the next move, and any lapses with a move", () => {
    const { hosted, ask, move, answer } = started(TWO);
    move("pass");
    ask(0, { type: "propose", kind: "take-back" });
    answer(1, false);
    expect(mayPropose(hosted, 0)).toEqual(["stop"]);
    ask(0, { type: "propose", kind: "stop" });
    move("pass");
    expect(refusal(hosted, () => ask(1, { type: "answer", proposal: 2, agrees: true }))).toBe("no-proposal");
    expect(mayPropose(hosted, 0)).toEqual(["take-back", "stop"]);
  });

  test("rules without undo have no take-backs", () => {
    const { hosted, move } = started(TWO, { undo: false });
    move("pass");
    expect(mayPropose(hosted, 0)).toEqual(["stop"]);
  });

  test("all agree to stop, and then to a rematch, in which the next player starts", () => {
    const { hosted, ask, answer, services } = started([null, null, "expert"]);
    ask(1, { type: "propose", kind: "stop" });
    answer(0, true);
    ask(0, { type: "propose", kind: "rematch" });
    answer(1, true);
    expect([hosted.game.end, hosted.record.rematch, mayPropose(hosted, 0)]).toEqual(["stopped", "next1", []]);
    const [{ seating, game }] = services.rematches;
    expect([seating.seatOf("key1"), seating.botAt(1), seating.seatOf("key0"), game.end]).toEqual([
      0,
      "expert",
      2,
      null,
    ]);
  });

  test("a rematch that the server cannot host leaves the question open", () => {
    const { hosted, ask, answer, services } = started(TWO);
    ask(0, { type: "resign" });
    ask(0, { type: "propose", kind: "rematch" });
    services.hostRematch = () => checkName("");
    expect(refusal(hosted, () => answer(1, true))).toBe("bad-name");
  });
});

describe("clocks", () => {
  test("each started minute over costs 10 points", () => {
    expect([1, 0, -1, -MINUTE, -MINUTE - 1].map(penaltyFor)).toEqual([0, 0, 10, 10, 20]);
  });

  test("they start when all are there, run on the mover's turn, and are settled at the end", () => {
    const { hosted, ask, move, answer, services } = started(TWO, { minutes: 2 });
    services.time = 10 * MINUTE;
    expect([hosted.startClocks([0]), hosted.startClocks([0, 1])]).toEqual([false, true]);
    services.time += 3.5 * MINUTE;
    move("pass");
    services.time += 2 * MINUTE;
    ask(0, { type: "propose", kind: "stop" });
    answer(1, true);
    expect(hosted.record.clocks).toMatchObject({ left: [-1.5 * MINUTE, 0], running: null });
    expect([hosted.game.scores, hosted.game.leaders]).toEqual([[-20, 0], [1]]);
  });

  test("a bot is not timed", () => {
    const { hosted, move } = started([null, "casual"], { minutes: 1 });
    move("pass");
    expect(hosted.record.clocks.running).toBeNull();
    hosted.play(PASS);
    expect(hosted.record.clocks.running.seat).toBe(0);
  });
});

test("a game comes back from its record and turns just as it was", () => {
  const { hosted, ask, move, services } = started(THREE, { minutes: 5, challenge: "5" }, RACKS);
  for (const line of ["8H QAT", "challenge", "8H DOG", "-MI"]) move(line);
  ask(1, { type: "propose", kind: "take-back" });
  const turns = hosted.game.turns.map(({ move, drawn, phonies }) => ({ move, drawn, phonies }));
  const copy = HostedGame.restore(...JSON.parse(JSON.stringify([hosted.record, turns])), services);
  expect([copy.record, stateOf(copy.game)]).toEqual([hosted.record, stateOf(hosted.game)]);
});
