// How a game gets from the server to a client. A `StateWriter` on the server writes a message after every change,
// and `applyState` in the client adds each message to those before. A client learns of a game in no other way, so
// this is the place to check that no secret leaks.
//
// The messages are kept small. The score sheet is sent once, line by line, and the client rebuilds the board from it.
// For example, `kept: 6` with one entry means "keep the six lines that you have, and add this one".
import { rulesFromData } from "../notation/rules-data.ts";
import { Board } from "../rules/board.ts";
import type { Entry } from "../rules/entry.ts";
import type { Game } from "../rules/game.ts";
import type { Rules } from "../rules/rules.ts";
import { type SeatView, seatFactsOf } from "../rules/seat-view.ts";
import { tilesLeft } from "../rules/setup.ts";
import type { Situation } from "./alerts.ts";
import { deadlinesOf, type Moment } from "./attendance.ts";
import { CHAT_LIMITS } from "./chat.ts";
import { Clocks } from "./clocks.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { StateMessage, ViewUpdate } from "./replies.ts";
import type { Settings } from "./requests.ts";
import { tallyAfter } from "./tally.ts";
import { mayPropose } from "./voting.ts";

/** Who has a game open. */
export type Audience = Pick<StateMessage, "present" | "watchers">;

/** Writes the states for one connection, and leaves out what it has sent already. */
export class StateWriter {
  /** The whole sheet is sent again after a take-back, which removes lines, and at the end, which reveals the racks. */
  #sent: { readonly entries: number; readonly takeBacks: number; readonly isOver: boolean } | undefined;
  #linesSent = 0;

  /** @param key The hash of the connection's token, which decides whose rack it sees. */
  constructor(readonly key: string) {}

  next(hosted: HostedGame, audience: Audience, now: Moment): StateMessage {
    const { game, seating, record } = hosted;
    const { settings, revision, host, takeBacks, clocks, proposals, rematch, attendance } = record;
    const seat = seating.seatOf(this.key);
    const isOver = record.standing.phase === "over";
    const sent = this.#sent;
    const kept = sent?.takeBacks === takeBacks && sent.isOver === isOver ? sent.entries : 0;
    const table = game && viewUpdate(game, seat, kept);
    this.#sent = { entries: kept + (table?.entries.length ?? 0), takeBacks, isOver };
    const chat = seat === null ? [] : hosted.chat.after(this.#linesSent);
    this.#linesSent = chat.at(-1)?.number ?? this.#linesSent;
    return {
      type: "state",
      settings: sent ? undefined : settings,
      revision,
      seats: seating.occupants,
      seatRevision: record.seatRevision,
      aids: seating.aids,
      seat,
      host,
      present: audience.present,
      watchers: audience.watchers,
      table,
      clocks: clocks && new Clocks(clocks).read(now.uptime),
      deadlines: deadlinesOf(record, now),
      absences: attendance.absences,
      ending: hosted.ending,
      tally: tallyAfter(record.tally, game, attendance.absences),
      chat,
      muted: hosted.chat.mutedBy(seat),
      proposal: proposals.open,
      mayPropose: seat === null ? [] : mayPropose(hosted, seat),
      rematch,
      save: isOver && !sent?.isOver ? hosted.save : undefined,
    };
  }
}

function viewUpdate(game: Game, viewer: number | null, kept: number): ViewUpdate {
  const facts = seatFactsOf(game, viewer, kept);
  return Object.assign(facts, { kept, challenge: facts.challenges.at(-1) ?? null });
}

/** All that a client knows of a game: the states so far, put together. */
export interface ClientState extends Omit<StateMessage, "type" | "settings" | "table"> {
  readonly settings: Settings;
  readonly rules: Rules;
  readonly view: SeatView | null;
}

/** @param last What the earlier states came to. A connection's first state needs none. */
export function applyState(last: ClientState | null, { type, table, ...fields }: StateMessage): ClientState {
  const settings = (last?.settings ?? fields.settings) as Settings;
  const rules = last?.rules ?? rulesFromData(settings.rules);
  const chat = [...(last?.chat ?? []), ...fields.chat].slice(-CHAT_LIMITS.linesKept);
  const state = { ...fields, settings, rules, chat, save: fields.save ?? last?.save };
  if (!table) return { ...state, view: null };

  const { kept, challenge, ...view } = table;
  const earlier = last?.view?.entries ?? [];
  const entries = [...earlier.slice(0, kept), ...view.entries];
  const continued = kept === earlier.length ? last?.view?.board : undefined;
  const board = continued
    ? view.entries.reduce(boardAfter, continued)
    : entries.reduce(boardAfter, new Board(rules.layout));
  const unseen = tilesLeft(rules, { board, racks: [view.rack] });
  return { ...state, view: { ...view, rules, board, entries, unseen, seat: fields.seat } };
}

export function situationIn({ view, proposal, absences, chat }: ClientState): Situation {
  return { mover: view && !view.end ? view.mover : null, isOver: Boolean(view?.end), proposal, absences, chat };
}

function boardAfter(board: Board, entry: Entry): Board {
  if (entry.kind === "play") return board.with(entry.play.tiles);
  return entry.kind === "withdrawal" ? board.without(entry.play.tiles) : board;
}
