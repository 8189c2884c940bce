import { HOUR, MINUTE } from "./clocks.ts";
import { OnlineError } from "./errors.ts";
import { printable } from "./text.ts";

export const CHAT_LIMITS = { characters: 300, linesPerMinute: 10, linesKept: 200 };
/** The least time between two nudges of one player. */
const NUDGE_INTERVAL = HOUR;

/** Something that a player said, or a nudge that they gave. */
export interface ChatLine {
  /** Counts from 1, through the whole game. */
  readonly number: number;
  readonly seat: number;
  /** In milliseconds since 1970. */
  readonly date: number;
  /** A code that the sender made up for this line, by which it is known if it is sent again. */
  readonly nonce: string;
  readonly text?: string;
  /** The seat that was nudged. */
  readonly nudged?: number;
}

type Sending = Pick<ChatLine, "seat" | "date" | "nonce">;

/** One seat does not want to hear from another. */
export interface Mute {
  readonly by: number;
  readonly seat: number;
}

/** The latest lines of a game's chat, oldest first, and who has muted whom. */
export class Chat {
  constructor(
    public lines: readonly ChatLine[] = [],
    public mutes: readonly Mute[] = [],
  ) {}

  /** How many lines there have been, with those no longer kept. */
  get count(): number {
    return this.lines.at(-1)?.number ?? 0;
  }

  /** The lines after the one with this number. */
  after(count: number): ChatLine[] {
    return count === this.count ? [] : this.lines.filter(({ number }) => number > count);
  }

  has(seat: number, nonce: string): boolean {
    return this.lines.some((line) => line.seat === seat && line.nonce === nonce);
  }

  /** Throws if the text is too long or cannot be shown, or its sender has said too much. */
  say(sending: Sending, typed: string): void {
    const text = printable(typed, CHAT_LIMITS.characters);
    if (!text) throw new OnlineError("bad-line", { limit: CHAT_LIMITS.characters });
    const recent = this.#within(MINUTE, sending.date).filter(({ seat }) => seat === sending.seat);
    if (recent.length >= CHAT_LIMITS.linesPerMinute) throw new OnlineError("too-many-lines");
    this.#add({ ...sending, text });
  }

  /** Throws if anybody has nudged that seat lately. */
  nudge(sending: Sending, nudged: number): void {
    const isTooSoon = this.#within(NUDGE_INTERVAL, sending.date).some((line) => line.nudged === nudged);
    if (isTooSoon) throw new OnlineError("nudged-lately");
    this.#add({ ...sending, nudged });
  }

  mute(by: number, seat: number, isMuted: boolean): void {
    const others = this.mutes.filter((mute) => mute.by !== by || mute.seat !== seat);
    this.mutes = isMuted ? [...others, { by, seat }] : others;
  }

  mutedBy(listener: number | null): number[] {
    return this.mutes.filter(({ by }) => by === listener).map(({ seat }) => seat);
  }

  /**
   * An empty chat in which the same people are muted.
   * @param seats For each seat of the rematch, the seat that its player has here.
   */
  forRematch(seats: readonly (number | null)[]): Chat {
    const moved = this.mutes.map(({ by, seat }) => ({ by: seats.indexOf(by), seat: seats.indexOf(seat) }));
    return new Chat(
      [],
      moved.filter(({ by, seat }) => by >= 0 && seat >= 0),
    );
  }

  /** The distance counts both ways, so that a computer whose clock was set back does not silence everybody. */
  #within(span: number, now: number): ChatLine[] {
    return this.lines.filter(({ date }) => Math.abs(now - date) < span);
  }

  #add(line: Omit<ChatLine, "number">): void {
    this.lines = [...this.lines, { number: this.count + 1, ...line }].slice(-CHAT_LIMITS.linesKept);
  }
}
