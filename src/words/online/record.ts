import { isAwaited, type Situation } from "./alerts.ts";
import { type AttendanceData, deadlinesOf, type Moment } from "./attendance.ts";
import type { Mute } from "./chat.ts";
import type { ClockData } from "./clocks.ts";
import type { ProposalData } from "./proposals.ts";
import type { Summary } from "./replies.ts";
import type { Aid, Settings } from "./requests.ts";
import { type SeatHolder, Seating } from "./seating.ts";
import type { Tally } from "./tally.ts";

/** A hosted game as plain data, but for its turns and its chat. A server stores it, so a change to it needs a migration. */
export interface HostedRecord {
  readonly settings: Settings;
  readonly places: readonly SeatHolder[];
  readonly host: number;
  readonly aids: readonly (Aid | null)[];
  readonly seatRevision: number;
  /** The tiles first dealt, or `null` in the lobby. */
  readonly dealt: string | null;
  readonly revision: number;
  readonly takeBacks: number;
  readonly clocks: ClockData | null;
  readonly proposals: ProposalData;
  readonly rematch: string | null;
  readonly attendance: AttendanceData;
  readonly mutes: readonly Mute[];
  /** Of the games before this one. */
  readonly tally: Tally;
  /** What the turns have led to, so that a list of games need not replay them. */
  readonly standing: Pick<Summary, "phase" | "scores" | "mover">;
}

export function situationOf(
  { standing, proposals, attendance }: HostedRecord,
  chat: Situation["chat"] = [],
): Situation {
  const { phase, mover } = standing;
  return {
    mover: phase === "playing" ? mover : null,
    isOver: phase === "over",
    proposal: proposals.open,
    absences: attendance.absences,
    chat,
  };
}

/** How a game stands for the holder of a key, or `null` if they have no seat in it. */
export function summaryOf(record: HostedRecord, key: string, now: Moment): Summary | null {
  const { places, host, standing, rematch } = record;
  const seating = new Seating(places, host);
  const seat = seating.seatOf(key);
  if (seat === null) return null;
  return {
    ...standing,
    seats: seating.occupants,
    seat,
    isAwaited: isAwaited(seat, situationOf(record)),
    isOverdue: deadlinesOf(record, now).move === 0,
    rematch,
  };
}
