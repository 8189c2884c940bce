export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
/** Points off for each started minute over the time. */
export const OVERTIME_PENALTY = 10;
/** A player who is this far over the time can be treated as absent. */
export const OVERTIME_LIMIT_MINUTES = 10;

export interface ClockData {
  /** Milliseconds by seat, below zero in overtime. The turn in progress has not been taken off. */
  readonly left: readonly number[];
  readonly running: { readonly seat: number; readonly since: number } | null;
  readonly started: boolean;
}

/** The clocks at one moment. */
export interface ClockReading {
  readonly left: readonly number[];
  readonly running: number | null;
}

export function penaltyFor(left: number): number {
  return left < 0 ? Math.ceil(-left / MINUTE) * OVERTIME_PENALTY : 0;
}

/** The players' clocks, of which one runs at most. The caller says what time it is, in milliseconds. */
export class Clocks {
  constructor(public data: ClockData) {}

  static set(minutes: number, seats: number): Clocks {
    return new Clocks({ left: new Array(seats).fill(minutes * MINUTE), running: null, started: false });
  }

  read(now: number): ClockReading {
    const { left, running } = this.data;
    if (!running) return { left, running: null };
    const spent = Math.max(0, now - running.since);
    return { left: left.with(running.seat, left[running.seat] - spent), running: running.seat };
  }

  /** Stops the clock that runs, and starts a seat's, if one is named. */
  press(seat: number | null, now: number): void {
    this.data = { left: this.read(now).left, running: seat === null ? null : { seat, since: now }, started: true };
  }

  /** Stops the clocks, and lets a seat off its overtime beyond the limit, which was absence and not thought. */
  excuse(seat: number, now: number): void {
    const { left } = this.read(now);
    const excused = Math.max(left[seat], -OVERTIME_LIMIT_MINUTES * MINUTE);
    this.data = { ...this.data, left: left.with(seat, excused), running: null };
  }
}
