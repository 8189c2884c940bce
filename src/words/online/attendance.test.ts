import { describe, expect, test } from "vitest";
import { parseGcg } from "../notation/gcg.ts";
import { makeGcg } from "../notation/gcg-writer.ts";
import { parseSave } from "../notation/save.ts";
import { deadlinesOf } from "./attendance.ts";
import { MINUTE } from "./clocks.ts";
import { carryOut } from "./commands.ts";
import { tallyAfter } from "./tally.ts";
import { lobby, refusal, started } from "./testing/hosted.ts";

const DAY = 24 * 60 * MINUTE;
const [TWO, THREE] = [new Array(2).fill(null), new Array(3).fill(null)];
const RACKS = ["CATSQER", "DOGSIEN", "MILKUAB"];
const claim = (remedy) => ({ type: "claim", remedy });
const deadlines = ({ hosted, services }) => deadlinesOf(hosted.record, services.now());
const tallyOf = ({ record, game }) => tallyAfter(record.tally, game, record.attendance.absences);

/** Ada leads, and her time to move has just run out. */
function overdue(seats = TWO, settings = { days: 2 }) {
  const table = started(seats, settings, RACKS.slice(0, seats.length));
  table.move("8H CAT");
  for (const _ of seats.slice(1)) table.move("pass");
  table.services.time += deadlines(table).move;
  return table;
}

describe("a missed deadline", () => {
  test.each([
    [{ days: 2 }, 2 * DAY],
    [{ minutes: 25 }, 35 * MINUTE],
    [{}, 7 * DAY],
  ])("under %j the game can be claimed after %i ms, and no sooner", (settings, limit) => {
    const { hosted, ask, move, services } = started(TWO, settings);
    services.time = 5 * DAY;
    move("pass");
    services.time += limit - 1;
    expect(refusal(hosted, () => ask(0, claim("forfeit")))).toBe("not-overdue");
    services.time++;
    expect(refusal(hosted, () => ask(1, claim("skip")))).toBe("not-overdue");
    ask(0, claim("forfeit"));
    expect([hosted.ending, hosted.game.leaders]).toEqual(["claimed", [0]]);
  });

  test("a first player who never comes to start the clocks can be claimed against", () => {
    expect(deadlines(started(TWO, { minutes: 25 })).move).toBe(35 * MINUTE);
    const { hosted, ask, services } = started(TWO, { minutes: 25 });
    services.time = 7 * DAY;
    ask(1, claim("forfeit"));
    expect([hosted.game.leaders, hosted.game.scores]).toEqual([[1], [0, 0]]);
  });

  test("resigning to a player who is a day over the clock does not hand them the game", () => {
    const { hosted, ask, services } = overdue(TWO, { minutes: 1 });
    services.time += DAY;
    ask(1, { type: "resign" });
    expect([hosted.ending, hosted.game.leaders, hosted.game.scores]).toEqual(["claimed", [1], [-90, 0]]);
  });

  test("nor does resigning on one's own turn, to a player who was skipped and is still away", () => {
    const { hosted, ask } = overdue();
    ask(1, claim("skip"));
    ask(1, { type: "resign" });
    expect([hosted.ending, hosted.game.leaders]).toEqual(["claimed", [1]]);
  });

  test("a late move counts, if nobody has claimed", () => {
    const table = overdue();
    table.move("pass");
    expect(deadlines(table).move).toBe(2 * DAY);
  });

  test("with three, the others play on after a forfeit, and a resignation buys the mover no time", () => {
    const forfeited = overdue(THREE);
    forfeited.ask(2, claim("forfeit"));
    expect([forfeited.hosted.game.end, forfeited.hosted.game.mover]).toEqual([null, 1]);

    const { hosted, ask } = overdue(THREE);
    ask(1, { type: "resign" });
    expect(refusal(hosted, () => ask(1, claim("skip")))).toBe("resigned");
    ask(2, { type: "resign" });
    expect([hosted.ending, hosted.game.leaders]).toEqual(["claimed", [2]]);
  });

  test("a skipped player is not waited for again until they are back, and talking is not being back", () => {
    const table = overdue();
    const { hosted, ask, move } = table;
    ask(1, claim("skip"));
    move("pass");
    ask(0, { type: "say", nonce: "a", text: "Go on without me" });
    expect(refusal(hosted, () => ask(0, { type: "move", move: { kind: "challenge" } }))).toBe("words.challenges-off");
    expect(deadlines(table).move).toBe(0);
    ask(0, { type: "return" });
    expect(deadlines(table).move).toBe(2 * DAY);
  });

  test.each(["forfeit", "skip", "casual"])("a claim of %s that is sent again takes effect once", (remedy) => {
    const { hosted, ask } = overdue(THREE, { minutes: 1 });
    const sent = { ...claim(remedy), revision: hosted.record.revision };
    ask(1, sent);
    ask(0, { type: "return" });
    expect(refusal(hosted, () => ask(1, sent))).toBe("stale");
  });

  test("a bot stands in, untimed, until the player is back", () => {
    const { hosted, ask } = overdue(TWO, { minutes: 1 });
    ask(1, claim("casual"));
    expect([hosted.botToMove, hosted.record.clocks.running]).toEqual(["casual", null]);
    ask(0, { type: "return" });
    expect([hosted.botToMove, hosted.record.clocks.running.seat]).toEqual([null, 0]);
  });

  test("a stand-in agrees to proposals, and its win is nobody's", () => {
    const { hosted, ask } = overdue();
    ask(1, claim("casual"));
    ask(1, { type: "propose", kind: "stop" });
    ask(0, { type: "return" });
    expect([hosted.ending, hosted.game.leaders, tallyOf(hosted)]).toEqual(["agreed", [0], { games: 1, wins: [0, 0] }]);
  });
});

describe("an unanswered proposal", () => {
  const insist = { type: "insist", proposal: 1 };

  test.each([
    [{ days: 2 }, 2 * DAY],
    [{ minutes: 25 }, 35 * MINUTE],
    [{}, 7 * DAY],
  ])("under %j can be carried after %i ms, by one who agreed", (settings, limit) => {
    const { hosted, ask, services } = started(TWO, settings);
    services.time = DAY;
    ask(0, { type: "propose", kind: "stop" });
    services.time += limit - 1;
    expect(refusal(hosted, () => ask(0, insist))).toBe("not-overdue");
    services.time++;
    expect(refusal(hosted, () => ask(1, insist))).toBe("no-proposal");
    ask(0, insist);
    expect([hosted.game.end, hosted.record.attendance.absences]).toEqual([
      "stopped",
      [{ seat: 1, kind: "unanswered" }],
    ]);
  });

  test("waits for those who are there, but not for a mover who is out of time", () => {
    const { hosted, ask, answer } = overdue(THREE);
    ask(2, { type: "propose", kind: "take-back" });
    expect(refusal(hosted, () => ask(2, insist))).toBe("not-overdue");
    answer(1, true);
    ask(2, insist);
    expect([hosted.game.turns.length, hosted.game.mover]).toEqual([2, 2]);
  });

  test("of a rematch leaves the absent player's seat free, even the maker's", () => {
    const { ask, services } = overdue();
    ask(1, claim("forfeit"));
    ask(1, { type: "propose", kind: "rematch" });
    ask(1, insist);
    const [{ seating, game, record }] = services.rematches;
    expect([seating.occupants, seating.host, game, record.tally.games]).toEqual([[{ name: "Bo" }, null], 0, null, 0]);
  });
});

test("the tally, the help and the mutes follow the players through rematches", () => {
  const aid = { hints: true, lookup: false, headStart: 50 };
  const { hosted: first, services } = lobby(TWO);
  expect(refusal(first, () => carryOut(first, "key0", { type: "aid", seat: 2, aid }))).toBe("bad-request");
  carryOut(first, "key0", { type: "aid", seat: 1, aid });
  carryOut(first, "key1", { type: "sit", seat: 1, name: "Bo" });
  carryOut(first, "key0", { type: "mute", seat: 1, isMuted: true });
  expect(refusal(first, () => carryOut(first, "key1", { type: "aid", seat: 1, aid }))).toBe("not-host");
  const more = { type: "aid", seat: 1, aid: { ...aid, headStart: 99 } };
  expect(refusal(first, () => carryOut(first, "key0", more))).toBe("started");

  let hosted = first;
  for (const loser of ["key0", "key0", "key1"]) {
    const ask = (key, command) => carryOut(hosted, key, command, services.hostRematch);
    ask(loser, { type: "resign" });
    ask("key0", { type: "propose", kind: "rematch", revision: hosted.record.revision });
    ask("key1", { type: "answer", proposal: 1, agrees: true });
    hosted = services.rematches.at(-1);
  }
  expect(hosted.seating.occupants).toEqual([{ name: "Bo" }, { name: "Ada" }]);
  expect(hosted.record).toMatchObject({
    tally: { games: 3, wins: [2, 1] },
    aids: [aid, null],
    mutes: [{ by: 1, seat: 0 }],
    standing: { scores: [50, 0] },
  });
  expect([parseSave(first.save).scores, parseGcg(makeGcg(first.game)).last.scores]).toEqual([
    [0, 50],
    [0, 50],
  ]);
});
