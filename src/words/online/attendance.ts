// Who holds a game up, and for how long they may. Nothing happens by itself when time runs out: the others choose.
import type { Level } from "../bots/levels.ts";
import { Clocks, HOUR, MINUTE, OVERTIME_LIMIT_MINUTES } from "./clocks.ts";
import type { HostedRecord } from "./record.ts";
import type { Settings } from "./requests.ts";

const DAY = 24 * HOUR;
/** In a game without days per move, a player who makes no move for this long counts as absent. */
export const ABSENCE_DAYS = 7;

/** What the others did about a player whose time had run out. All but a forfeit end when the player comes back. */
export interface Absence {
  readonly seat: number;
  /** The player lost the game, lost a turn, is played by `bot`, or had a proposal carried without their answer. */
  readonly kind: "forfeit" | "skip" | "bot" | "unanswered";
  readonly bot?: Level;
}

export interface AttendanceData {
  /** The dates at which the turn began, and the last proposal was made. */
  readonly turnSince: number;
  readonly proposalSince: number;
  /** At most one for each seat. */
  readonly absences: readonly Absence[];
}

/** The time in milliseconds, by both of a server's measures. */
export interface Moment {
  /** Stands still while the server is down. The players' clocks go by it. */
  readonly uptime: number;
  /** Since 1970. Deadlines go by it, so that two days are two days. */
  readonly date: number;
}

/** The milliseconds until the others may go on without a player. Each is `null` if nobody is waited for. */
export interface Deadlines {
  readonly move: number | null;
  readonly answer: number | null;
}

/** Since when a game has waited for its players, and which of them the others went on without. */
export class Attendance {
  data: AttendanceData = { turnSince: 0, proposalSince: 0, absences: [] };

  startTurn({ date }: Moment): void {
    this.data = { ...this.data, turnSince: date };
  }

  startProposal({ date }: Moment): void {
    this.data = { ...this.data, proposalSince: date };
  }

  absenceOf(seat: number): Absence | undefined {
    return absenceOf(this.data.absences, seat);
  }

  markAbsent(absence: Absence): void {
    this.data = {
      ...this.data,
      absences: [...this.data.absences.filter(({ seat }) => seat !== absence.seat), absence],
    };
  }

  /** Ends a seat's absence, unless that was a forfeit. */
  markBack(seat: number): void {
    const absence = this.absenceOf(seat);
    if (!absence || absence.kind === "forfeit") return;
    this.data = { ...this.data, absences: this.data.absences.filter((other) => other !== absence) };
  }
}

export function absenceOf(absences: readonly Absence[], seat: number): Absence | undefined {
  return absences.find((absence) => absence.seat === seat);
}

/** Whether a seat's person has missed a deadline, now or earlier, and has neither come back nor been replaced. */
export function isOutOfTime(seat: number, mover: number, absences: readonly Absence[], left: number | null): boolean {
  const absence = absenceOf(absences, seat);
  return absence ? !absence.bot : seat === mover && left === 0;
}

export function deadlinesOf(record: HostedRecord, now: Moment): Deadlines {
  return { move: timeToMove(record, now), answer: timeToAnswer(record, now) };
}

function timeToMove({ settings, places, standing, clocks, attendance }: HostedRecord, now: Moment): number | null {
  const { phase, mover } = standing;
  const absence = absenceOf(attendance.absences, mover);
  if (phase !== "playing" || absence?.bot || "bot" in (places[mover] ?? {})) return null;
  // One who has missed a deadline, and has not been back since, is not waited for a second time.
  if (absence) return 0;
  // The days count in a game with clocks too, whose first player may never come to start them.
  const byDate = attendance.turnSince + (settings.days ?? ABSENCE_DAYS) * DAY - now.date;
  const byClock = clocks ? new Clocks(clocks).read(now.uptime).left[mover] + OVERTIME_LIMIT_MINUTES * MINUTE : byDate;
  return Math.max(0, Math.min(byDate, byClock));
}

function timeToAnswer(record: HostedRecord, now: Moment): number | null {
  const { settings, standing, proposals, attendance } = record;
  if (!proposals.open) return null;
  const { absences } = attendance;
  const isAbsent = (seat: number): boolean =>
    absenceOf(absences, seat)?.kind === "bot" || isOutOfTime(seat, standing.mover, absences, timeToMove(record, now));
  if (proposals.open.awaited.every(isAbsent)) return 0;
  return Math.max(0, attendance.proposalSince + longestTurn(settings) - now.date);
}

/** An answer may take as long as a move could. */
function longestTurn({ minutes, days }: Settings): number {
  return minutes === null ? (days ?? ABSENCE_DAYS) * DAY : (minutes + OVERTIME_LIMIT_MINUTES) * MINUTE;
}
