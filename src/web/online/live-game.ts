import { asFault, PlanszaError } from "../../core/errors.ts";
import { Store } from "../../core/store.ts";
import type { ClientState } from "../../words/online/client-state.ts";
import { OnlineError } from "../../words/online/errors.ts";
import { type Command, LIST_LIMIT } from "../../words/online/requests.ts";
import { keepSeat } from "./seats.ts";
import { ServerSocket } from "./server-socket.ts";
import { type Ticket, tickets } from "./tickets.ts";

const RETRY_MILLISECONDS = [500, 1000, 2000, 4000];
const PING_MILLISECONDS = 20_000;
/** A player who has just come back is waiting, so the socket gets less time to answer. */
const WAKE_TIMEOUT_MILLISECONDS = 4000;
/** Faults that another try may cure. */
const TEMPORARY_FAULTS = ["online.disconnected", "online.too-fast"];
/** The refusals that a command gets when it is sent again after it was carried out. They mean success. */
const REPEAT_FAULTS = [
  "stale",
  "already-seated",
  "not-seated",
  "resigned",
  "no-proposal",
  "cannot-propose",
  "not-overdue",
]
  .map((fault) => `online.${fault}`)
  .concat("words.game-over");
/** The refusals of `sit` which show that the request gave no seat. */
const SEAT_FAULTS = ["bad-name", "name-taken", "seat-taken", "started"].map((fault) => `online.${fault}`);

export interface LiveStatus {
  /** The last state that came, and when it came, by `performance.now`. */
  readonly received?: { readonly state: ClientState; readonly at: number };
  readonly connection: "first" | "open" | "lost";
  /** How many commands are on their way. */
  readonly pending: number;
  /** Why the game cannot be opened. */
  readonly fault?: PlanszaError;
}

/**
 * A hosted game on this device. It stays connected through sleep, a change of network and a server's restart.
 *
 * When a socket closes or leaves a ping unanswered, a new one is opened after a pause, which grows with each failure
 * up to four seconds. The new socket opens the game again with the seat's token, and the server sends the whole state.
 * A library that reconnects would replace only that pause: each new socket needs its own `Client` and its own `open`.
 */
export class LiveGame {
  readonly status = new Store<LiveStatus>({ connection: "first", pending: 0 });
  #following = new AbortController();
  #socket?: ServerSocket;
  #token?: string;
  #failures = 0;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(readonly id: string) {}

  /** The token of this device's seat or, while it has none, of the seat that it may take. */
  get token(): string {
    return this.#token ?? "";
  }

  /** Connects. Returns a function that disconnects. */
  follow(): () => void {
    const following = new AbortController();
    this.#following = following;
    const { signal } = following;
    const wake = (): void => this.#check(document.hidden ? undefined : WAKE_TIMEOUT_MILLISECONDS);
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    const pinger = setInterval(() => this.#check(), PING_MILLISECONDS);
    void this.#connect();
    return () => {
      following.abort();
      clearInterval(pinger);
      this.#disconnect();
      // This wakes any command that is waiting for a socket.
      this.#update({});
    };
  }

  /**
   * Resolves once the server has carried a command out. If the socket closes before the reply, the command may or may
   * not have arrived, so it is sent again on the next socket. Each command names the state that it was meant for, or
   * carries a nonce, or changes nothing the second time, so none takes effect twice.
   *
   * Rejects with the server's refusal, with `online.unreachable` if the connection is already lost, and with an
   * `AbortError` if the player leaves the game's screen.
   */
  ask(command: Command): Promise<void> {
    return this.#send(command, () => {});
  }

  /**
   * Takes a seat, or rejects as `ask` does. The ticket is stored first, as the seat may be given and the reply lost.
   */
  async sit(seat: number, name: string): Promise<void> {
    try {
      await this.#send({ type: "sit", seat, name }, () => keepSeat(this.#ticket));
    } catch (error) {
      const isRefused = error instanceof PlanszaError && SEAT_FAULTS.includes(error.code);
      if (isRefused && !this.#isSeated) tickets.forget(this.#ticket);
      // A request on an earlier socket may have been slow rather than lost, and have taken the seat after all.
      if (isRefused && !this.#isSeated && tickets.tokenFor(this.id)) await this.#connect();
      if (!this.#isSeated) throw error;
    }
  }

  /** Gives this device's seat up, in the lobby. */
  async leave(seat: number): Promise<void> {
    const ticket = this.#ticket;
    await this.ask({ type: "reseat", seat, bot: null });
    tickets.forget(ticket);
  }

  get #ticket(): Ticket {
    return { game: this.id, token: this.token };
  }

  get #isSeated(): boolean {
    return typeof this.status.value.received?.state.seat === "number";
  }

  async #send(command: Command, beforeSending: () => void): Promise<void> {
    if (this.status.value.connection === "lost") throw new OnlineError("unreachable");
    this.#update({ pending: this.status.value.pending + 1 });
    try {
      for (let isRepeat = false; ; isRepeat = true) {
        const socket = await this.#openSocket();
        beforeSending();
        const fault = await socket.ask(command).then(() => undefined, asFault);
        if (!fault || (isRepeat && REPEAT_FAULTS.includes(fault.code))) return;
        if (fault.code !== "online.disconnected") throw fault;
      }
    } finally {
      this.#update({ pending: this.status.value.pending - 1 });
    }
  }

  /** Waits for as long as the connection is lost. */
  async #openSocket(): Promise<ServerSocket> {
    const { signal } = this.#following;
    for (;;) {
      signal.throwIfAborted();
      const { connection, fault } = this.status.value;
      if (fault) throw fault;
      if (this.#socket && connection === "open") return this.#socket;
      await this.status.changed();
    }
  }

  async #connect(): Promise<void> {
    this.#disconnect();
    const socket: ServerSocket = new ServerSocket(
      (state) => this.#receive(state),
      () => this.#socket === socket && this.#retryLater(),
    );
    this.#socket = socket;
    try {
      // A device may hold two seats in a game, and this tab keeps to the one that it has.
      if (!this.#isSeated) this.#token = await this.#bestToken(socket);
      const { token } = await socket.ask({ type: "open", game: this.id, token: this.#token });
      this.#token = token ?? this.#token;
      this.#failures = 0;
      this.#update({ connection: "open" });
      if (document.hidden) this.#check();
    } catch (error) {
      const fault = asFault(error);
      if (TEMPORARY_FAULTS.includes(fault.code)) return socket.close();
      this.#disconnect();
      // A link with characters that no id has is a link to no game.
      this.#update({ fault: fault.code === "online.bad-request" ? new OnlineError("no-such-game") : fault });
    }
  }

  /** The token that was used last. If lost requests have left several, the server says which of them holds a seat. */
  async #bestToken(socket: ServerSocket): Promise<string | undefined> {
    const held = tickets.all.value.filter(({ game }) => game === this.id).slice(0, LIST_LIMIT);
    const { games } = held.length > 1 ? await socket.ask({ type: "list", games: held }) : {};
    return (held.find((_, index) => games?.[index]) ?? held[0])?.token;
  }

  #receive(state: ClientState): void {
    const { seat, rematch } = state;
    if (rematch && seat !== null) tickets.offer({ game: rematch, token: this.token });
    this.#update({ received: { state, at: performance.now() } });
  }

  /**
   * After a sleep, a socket that looks open may be dead, and one that is down may be worth trying at once. The request
   * that tests it also says whether the page is in sight, as the server pushes only to players who are not looking.
   */
  #check(timeout?: number): void {
    if (this.#socket) this.#socket.ask({ type: "look", isLooking: !document.hidden }, timeout).catch(() => {});
    else if (!this.status.value.fault) void this.#connect();
  }

  #retryLater(): void {
    this.#socket = undefined;
    this.#update({ connection: "lost" });
    const wait = RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)];
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  #disconnect(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearTimeout(this.#retry);
    socket?.close();
  }

  #update(changes: Partial<LiveStatus>): void {
    this.status.value = { ...this.status.value, ...changes };
  }
}
