// Hosted games for tests. The key of a seat is `key` and its number.
import { expect } from "vitest";
import { faultOf } from "../../../core/testing/faults.ts";
import { rulesToData } from "../../notation/rules-data.ts";
import { parsePlay } from "../../notation/typed-move.ts";
import { seededChance } from "../../rules/bag.ts";
import { PRESETS } from "../../rules/presets.ts";
import { carryOut } from "../commands.ts";
import { HostedGame } from "../hosted-game.ts";

export const NAMES = ["Ada", "Bo", "Cy", "Di"];

export function settingsOf({ minutes = null, days = undefined, lexicon = "en", ...rules } = {}) {
  return { rules: rulesToData({ ...PRESETS.english, ...rules }), lexicon, minutes, days };
}

/** A game that waits for its guests. Its list holds every word without a Q. */
export function lobby(seats, settings = {}, seed = 1) {
  const services = {
    time: 0,
    rematches: [],
    lexicon: { has: (word) => !word.includes("Q") },
    chance: seededChance(seed),
    now: () => ({ uptime: services.time, date: services.time }),
    hostRematch: (game) => `next${services.rematches.push(game)}`,
  };
  const request = { type: "create", settings: settingsOf(settings), seats, seat: 0, name: NAMES[0] };
  return { hosted: HostedGame.create(request, "key0", services), services };
}

/** A game in which everybody has sat down. `racks` are dealt, if given. */
export function started(seats, settings = {}, racks?: string[], seed = 1) {
  let { hosted, services } = lobby(seats, settings, seed);
  for (const [seat, bot] of seats.entries()) {
    if (seat > 0 && !bot) carryOut(hosted, `key${seat}`, { type: "sit", seat, name: NAMES[seat] });
  }
  if (racks) {
    const dealt = [0, 1, 2, 3, 4, 5, 6].flatMap((place) => racks.map((rack) => rack[place])).join("");
    hosted = HostedGame.restore({ ...hosted.record, dealt }, [], services);
  }
  const ask = (seat, command) =>
    carryOut(hosted, `key${seat}`, { revision: hosted.record.revision, ...command }, services.hostRematch);
  return {
    hosted,
    services,
    ask,
    /** Makes `pass`, `challenge`, `-TILES` or a typed play for whoever is to move. */
    move(line: string) {
      const simple = line.startsWith("-") ? { kind: "exchange", tiles: line.slice(1) } : { kind: line };
      ask(hosted.game.mover, { type: "move", move: line.includes(" ") ? parsePlay(hosted.game, line) : simple });
    },
    answer: (seat, agrees) => ask(seat, { type: "answer", proposal: hosted.record.proposals.open?.number, agrees }),
  };
}

/** The code of a refusal, which must leave the game as it was. */
export function refusal(hosted, action) {
  const before = [hosted.record, hosted.game?.turns.length, hosted.chat.lines];
  const { code } = faultOf(action);
  expect([hosted.record, hosted.game?.turns.length, hosted.chat.lines]).toEqual(before);
  return code.replace("online.", "");
}
