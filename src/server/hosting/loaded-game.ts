import type { Vocabulary } from "../../words/analysis/adviser.ts";
import type { Situation } from "../../words/online/alerts.ts";
import type { Moment } from "../../words/online/attendance.ts";
import { StateWriter } from "../../words/online/client-state.ts";
import type { HostedGame } from "../../words/online/hosted-game.ts";
import { situationOf } from "../../words/online/record.ts";
import type { StateMessage } from "../../words/online/replies.ts";
import type { Limits } from "./limits.ts";
import type { Change } from "./store.ts";

/** A connection that has a game open, and is sent its states. */
export interface Subscriber {
  /** False while its page is out of sight, as behind another tab or on a locked phone. */
  isLooking: boolean;
  send(state: StateMessage): void;
  /** Ends the connection, whose game is gone. */
  disconnect(): void;
}

/** A game in the server's memory. It knows which connections have it open, and how much of it is on disk. */
export class LoadedGame {
  readonly #writers = new Map<Subscriber, StateWriter>();
  /** How much of the game is on disk. */
  #stored = { isNew: true, turns: 0, takeBacks: 0, revision: 0, lines: 0 };
  #situation: Situation = { mover: null, isOver: false, proposal: null, absences: [], chat: [] };

  constructor(
    readonly id: string,
    public hosted: HostedGame,
    readonly vocabulary: Vocabulary | undefined,
  ) {}

  get subscribers(): Subscriber[] {
    return [...this.#writers.keys()];
  }

  /** The seat of each subscriber, or `null` for a watcher. */
  get subscriberSeats(): (number | null)[] {
    return [...this.#writers.values()].map(({ key }) => this.hosted.seating.seatOf(key));
  }

  /** The seats that have the game open. */
  get present(): number[] {
    const seats = this.subscriberSeats;
    return this.hosted.seating.people.filter((seat) => seats.includes(seat));
  }

  /** How the game stands on disk. */
  get storedSituation(): Situation {
    return this.#situation;
  }

  /** Whether the holder of a key has the game before their eyes. */
  isSeenBy(key: string): boolean {
    return [...this.#writers].some(([subscriber, writer]) => writer.key === key && subscriber.isLooking);
  }

  /** Whether the position is another than the one on disk. */
  get hasMoved(): boolean {
    return this.hosted.record.revision !== this.#stored.revision;
  }

  subscribe(subscriber: Subscriber, key: string): void {
    this.#writers.set(subscriber, new StateWriter(key));
  }

  unsubscribe(subscriber: Subscriber): void {
    this.#writers.delete(subscriber);
  }

  /** Notes that the game is the same as on disk. */
  markStored(): void {
    const { record, game, chat } = this.hosted;
    const { takeBacks, revision } = record;
    this.#stored = { isNew: false, turns: game?.turns.length ?? 0, takeBacks, revision, lines: chat.count };
    this.#situation = situationOf(record, chat.lines);
  }

  /** What the store lacks. After a take-back, all the turns are written again. */
  change(lifetime: Limits["lifetime"]): Change {
    const { record, game, chat, botToMove } = this.hosted;
    const { isNew, takeBacks } = this.#stored;
    const kept = record.takeBacks === takeBacks ? this.#stored.turns : 0;
    const expires = Date.now() + lifetime[record.standing.phase];
    const [turns, lines] = [game?.turns.slice(kept) ?? [], chat.after(this.#stored.lines)];
    return { id: this.id, record, isNew, kept, turns, lines, awaitsBot: botToMove !== null, expires };
  }

  /** Sends each subscriber the game as they may see it. */
  broadcast(now: Moment): void {
    const audience = { present: this.present, watchers: this.subscriberSeats.filter((seat) => seat === null).length };
    for (const [subscriber, writer] of this.#writers) subscriber.send(writer.next(this.hosted, audience, now));
  }
}
