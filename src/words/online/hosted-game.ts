import type { Level } from "../bots/levels.ts";
import { rulesFromData } from "../notation/rules-data.ts";
import { makeSave } from "../notation/save.ts";
import type { Chance } from "../rules/bag.ts";
import { Game, type RecordedMove, type WordChecker } from "../rules/game.ts";
import type { Move } from "../rules/move.ts";
import { awaitsLastWord } from "../rules/position.ts";
import { emptySnapshot } from "../rules/setup.ts";
import { Attendance, type Deadlines, deadlinesOf, type Moment } from "./attendance.ts";
import { Chat, type ChatLine } from "./chat.ts";
import { Clocks, penaltyFor } from "./clocks.ts";
import { OnlineError } from "./errors.ts";
import { Proposals } from "./proposals.ts";
import type { HostedRecord } from "./record.ts";
import type { Ending } from "./replies.ts";
import type { Remedy, RequestOf, Settings } from "./requests.ts";
import { rotate, Seating } from "./seating.ts";
import { NO_GAMES, tallyAfter } from "./tally.ts";

/** A game is stopped as it stands after this many turns. An endless bag would let it grow for ever. */
export const TURN_LIMIT = 1000;

/** What a hosted game needs from its server. */
export interface Services {
  readonly lexicon?: WordChecker;
  /** Must choose afresh at every call, so that the bag has no order and no seed to give away. */
  readonly chance: Chance;
  now(): Moment;
}

/**
 * A `Game` for people who play on different devices, with all that surrounds it: the seats, the clocks, the absences,
 * the proposals and the chat. It keeps those in step with the game. It does not ask who wants a change, which is the
 * job of commands.ts, and it knows nothing of sockets or storage.
 */
export class HostedGame {
  readonly proposals = new Proposals();
  readonly attendance = new Attendance();
  chat = new Chat();
  /** The id of the next game, once there is one. */
  rematch: string | null = null;
  #game: Game | null = null;
  #clocks: Clocks | null = null;
  #tally = NO_GAMES;
  #seatRevision = 0;
  #revision = 0;
  #takeBacks = 0;
  #save?: string;

  private constructor(
    readonly settings: Settings,
    public seating: Seating,
    readonly services: Services,
  ) {}

  /** Throws unless a game can be played with these settings. With no seat left open, it starts at once. */
  static create({ settings, seats, seat, name }: RequestOf<"create">, key: string, services: Services): HostedGame {
    if (settings.rules.checkWords && !services.lexicon) throw new OnlineError("no-word-list");
    const places = seats.map((bot) => bot && { bot });
    const seating = new Seating(places, seat).with(seat, { name, key });
    const hosted = new HostedGame(settings, seating, services);
    // A trial deal: a fault of the rules must not wait for the last friend to sit down.
    hosted.#deal();
    hosted.reseat(seating);
    return hosted;
  }

  /** A game as it was stored. Throws if the turns do not fit the record. */
  static restore(
    record: HostedRecord,
    turns: readonly RecordedMove[],
    services: Services,
    lines: readonly ChatLine[] = [],
  ): HostedGame {
    const hosted = new HostedGame(record.settings, new Seating(record.places, record.host, record.aids), services);
    hosted.proposals.data = record.proposals;
    hosted.attendance.data = record.attendance;
    hosted.chat = new Chat(lines, record.mutes);
    hosted.rematch = record.rematch;
    hosted.#game = record.dealt === null ? null : hosted.#deal(record.dealt, turns);
    hosted.#clocks = record.clocks && new Clocks(record.clocks);
    hosted.#tally = record.tally;
    hosted.#seatRevision = record.seatRevision;
    hosted.#revision = record.revision;
    hosted.#takeBacks = record.takeBacks;
    return hosted;
  }

  /** `null` until every seat is filled. */
  get game(): Game | null {
    return this.#game;
  }

  /** As `game`, but in the lobby it throws `online.not-started`. */
  get started(): Game {
    if (!this.#game) throw new OnlineError("not-started");
    return this.#game;
  }

  /** All but the turns, which `game` has, and the lines of the chat. */
  get record(): HostedRecord {
    const game = this.#game;
    const phase = !game ? "lobby" : game.end ? "over" : "playing";
    return {
      settings: this.settings,
      places: this.seating.places,
      host: this.seating.host,
      aids: this.seating.aids,
      seatRevision: this.#seatRevision,
      dealt: game?.dealt ?? null,
      revision: this.#revision,
      takeBacks: this.#takeBacks,
      clocks: this.#clocks?.data ?? null,
      proposals: this.proposals.data,
      rematch: this.rematch,
      attendance: this.attendance.data,
      mutes: this.chat.mutes,
      tally: this.#tally,
      standing: { phase, scores: game?.scores ?? [], mover: game?.mover ?? 0 },
    };
  }

  /** The whole game, once it has ended. It is made once, however many are sent it. */
  get save(): string | undefined {
    if (this.#game?.end) this.#save ??= makeSave(this.#game);
    return this.#save;
  }

  /** The bot whose turn it is, in a seat of its own or standing in for a person. */
  get botToMove(): Level | null {
    if (!this.#game || this.#game.end) return null;
    const { mover } = this.#game;
    return this.seating.botAt(mover) ?? this.attendance.absenceOf(mover)?.bot ?? null;
  }

  /** The people who have neither left the game nor been replaced by a bot. */
  get playing(): number[] {
    const { players } = this.started.position;
    return this.seating.people.filter((seat) => !players[seat].resigned && !this.attendance.absenceOf(seat)?.bot);
  }

  get deadlines(): Deadlines {
    return deadlinesOf(this.record, this.services.now());
  }

  get ending(): Ending | null {
    const game = this.#game;
    if (!game?.end) return null;
    const last = game.turns.findLastIndex(({ before }) => !before.end);
    const { move } = game.turns[last];
    if (move.kind === "resign" && this.attendance.absenceOf(move.seat)?.kind === "forfeit") return "claimed";
    if (game.end !== "stopped") return game.end;
    return last >= TURN_LIMIT ? "turn-limit" : this.playing.length === 0 ? "deserted" : "agreed";
  }

  /** Changes who sits where, in the lobby. If that fills the last seat, the game starts. */
  reseat(seating: Seating): void {
    if (!this.services.lexicon && seating.seats.some(({ bot }) => bot)) throw new OnlineError("no-word-list");
    this.seating = seating;
    this.#seatRevision++;
    if (!seating.isFull) return;
    const { minutes } = this.settings;
    this.#game = this.#deal();
    this.#clocks = minutes === null ? null : Clocks.set(minutes, seating.places.length);
    this.#revision++;
    this.attendance.startTurn(this.services.now());
  }

  /** Makes a move, whoever it is from. Throws if the rules refuse it. */
  play(move: Move): void {
    const game = this.started;
    const { before, after } = game.play(move);
    const mustStop = game.turns.length >= TURN_LIMIT || this.playing.length === 0;
    if (mustStop && !game.end && !awaitsLastWord(game.position)) game.play({ kind: "stop" });
    // A third player's resignation gives the mover no more time.
    this.#afterChange(move.kind !== "resign" || before.mover !== after.mover);
  }

  /** Goes on without a player whose time has run out. To the rules, a forfeit is a resignation and a skip is a pass. */
  goOnWithout(seat: number, remedy: Remedy): void {
    const isBot = remedy !== "forfeit" && remedy !== "skip";
    if (isBot && !this.services.lexicon) throw new OnlineError("no-word-list");

    this.attendance.markAbsent(isBot ? { seat, kind: "bot", bot: remedy } : { seat, kind: remedy });
    this.#clocks?.excuse(seat, this.services.now().uptime);
    if (isBot) this.#afterChange();
    else this.play(remedy === "skip" ? { kind: "pass" } : { kind: "resign", seat });
  }

  /** Keeps only the first turns, by replaying them. After `Game.undo` the same tiles would come again, and be known. */
  takeBackTo(turnsKept: number): void {
    const { dealt, turns } = this.started;
    this.#game = this.#deal(dealt, turns.slice(0, turnsKept));
    this.#takeBacks++;
    this.#afterChange();
  }

  /**
   * The game for a rematch.
   * @param silent The seats that never agreed to it, which are left free. If there are any, the tally starts afresh.
   * @param heir The seat that becomes the host, if the host is among them.
   */
  nextGame(silent: readonly number[], heir: number): HostedGame {
    const next = new HostedGame(this.settings, this.seating, this.services);
    const staying = this.seating.without(silent, heir);
    next.reseat(staying.rotated());
    const { games, wins } = tallyAfter(this.#tally, this.#game, this.attendance.data.absences);
    if (silent.length === 0) next.#tally = { games, wins: rotate(wins) };
    next.chat = this.chat.forRematch(rotate(staying.places.map((place, seat) => place && seat)));
    return next;
  }

  /** Starts the clocks ahead of the first move, once everybody is there. Returns whether it did. */
  startClocks(present: readonly number[]): boolean {
    if (!this.#clocks || this.#clocks.data.started) return false;
    if (!this.seating.people.every((seat) => present.includes(seat))) return false;
    this.pressClocks();
    return true;
  }

  /** Has the mover's clock run. Bots are not timed, as a busy server would lose them points. */
  pressClocks(): void {
    const { end, mover } = this.started;
    this.#clocks?.press(end || this.botToMove ? null : mover, this.services.now().uptime);
  }

  /** A new game or, given the tiles dealt and the turns, one played before. The seed is never used. */
  #deal(dealt?: string, turns: readonly RecordedMove[] = []): Game {
    const { lexicon, chance } = this.services;
    const rules = rulesFromData(this.settings.rules);
    const { seats, aids } = this.seating;
    const scores = aids.map((aid) => aid?.headStart ?? 0);
    const start = scores.some(Boolean) ? { ...emptySnapshot(rules, seats.length), scores } : undefined;
    const setup = { rules, seats, start, seed: 0, lexicon: this.settings.lexicon ?? undefined };
    const game = new Game(setup, { lexicon, chance, dealt });
    for (const turn of turns) game.repeat(turn);
    return game;
  }

  /** What follows any change of position. */
  #afterChange(isNewTurn = true): void {
    const game = this.started;
    this.#revision++;
    if (isNewTurn) this.attendance.startTurn(this.services.now());
    this.proposals.lapse();
    this.pressClocks();
    if (!game.end || !this.#clocks) return;
    for (const [seat, points] of this.#clocks.data.left.map(penaltyFor).entries()) {
      if (points > 0) game.play({ kind: "penalty", seat, points });
    }
  }
}
