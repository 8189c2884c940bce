import { EventEmitter } from "node:events";
import { setImmediate as nextTurnOfLoop, setTimeout as sleep } from "node:timers/promises";
import type { Vocabulary } from "../../words/analysis/adviser.ts";
import type { Situation } from "../../words/online/alerts.ts";
import { OnlineError } from "../../words/online/errors.ts";
import { HostedGame, type Services } from "../../words/online/hosted-game.ts";
import { HOUR, type Limits, SECOND } from "./limits.ts";
import { LoadedGame } from "./loaded-game.ts";
import { newGameId, secureChance } from "./secrets.ts";
import { GameStore } from "./store.ts";
import { Vocabularies } from "./vocabularies.ts";

/** How often the uptime is stored while a clock runs. A crash gives a player back this much at most. */
const UPTIME_INTERVAL = 5 * SECOND;

export interface HostingOptions {
  /** The data folder. */
  readonly data: string;
  readonly limits: Limits;
  /** The origins of push services to post to, besides those of the known browsers. */
  readonly pushServices?: readonly string[];
  /** Told of failures that are no client's fault. It is never given a token, nor a message that could hold one. */
  report(error: unknown): void;
}

/** What can be listened for. No event tells of a change before it is on disk. */
interface GameEvents {
  /** The game was read from disk: to be opened, or to undo a change that could not be stored. */
  loaded: [LoadedGame];
  /** There is something new to show: a move, a seat taken, a proposal, or somebody who came or left. */
  changed: [LoadedGame];
  /** A change is on disk. It comes with how the game stood before. */
  stored: [LoadedGame, Situation];
  /** The mover has a new position to move in: the game has begun, or a move was made or taken back. */
  turn: [LoadedGame];
  ended: [LoadedGame];
  /** The game has expired, or can no longer be read. */
  removed: [LoadedGame];
}

/**
 * Keeps the hosted games. All are on disk. A game is in memory too while somebody has it open or a bot is to move.
 *
 * A caller changes a game in memory, and then calls `save`. A quiet server stores the change at once. A busy one
 * gathers the changes of a few milliseconds into one transaction, and so waits for the disk only once. Then the events
 * are emitted. If the disk fails, the games are read again, which undoes the changes before anybody has heard of them.
 */
export class GameRepository extends EventEmitter<GameEvents> {
  readonly store: GameStore;
  readonly vocabularies: Vocabularies;
  /** How many games there are, with those that have yet to be stored. */
  size = 0;
  readonly #options: HostingOptions;
  readonly #loaded = new Map<string, LoadedGame>();
  readonly #unsaved = new Set<LoadedGame>();
  /** The games that are due a `changed` event. */
  readonly #unannounced = new Set<LoadedGame>();
  readonly #timers: NodeJS.Timeout[];
  #nextFlush: Promise<boolean> | undefined;
  #pause: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** Throws a `ServerError` if the data folder cannot be used. */
  constructor(options: HostingOptions) {
    super();
    this.#options = options;
    this.store = new GameStore(options.data);
    this.vocabularies = new Vocabularies(options.data);
    this.#removeExpired();
    const storeUptime = (): unknown => this.store.awaiting("clock").length > 0 && this.store.write([]);
    this.#timers = [
      setInterval(() => this.#attempt(() => this.#removeExpired()), HOUR),
      setInterval(() => this.#attempt(storeUptime), UPTIME_INTERVAL),
    ];
  }

  /**
   * Resolves when the next commit may be made. A change that is put off until then is stored no later for it, and a
   * processor does many changes in a row faster than it does each on its own.
   */
  get ready(): Promise<unknown> {
    return this.#pause;
  }

  servicesFor(vocabulary: Vocabulary | undefined): Services {
    return { lexicon: vocabulary?.lexicon, chance: secureChance, now: () => this.store.now };
  }

  /** Whether a game is still the one in memory under its id. */
  has(game: LoadedGame): boolean {
    return this.#loaded.get(game.id) === game;
  }

  /** Gives a new game an id. It is stored by the next `save`, of this game or of any other. */
  add(hosted: HostedGame, vocabulary: Vocabulary | undefined): LoadedGame {
    const game = new LoadedGame(newGameId(), hosted, vocabulary);
    this.size++;
    this.#loaded.set(game.id, game);
    this.#unsaved.add(game);
    return game;
  }

  /**
   * Brings a game into memory, and resolves after its `changed` event. Rejects with `online.no-such-game`,
   * `online.list-missing` or whatever `use` throws.
   * @param use Is called before the game can be unloaded again. Returns whether it has changed what is stored.
   */
  async load(id: string, use: (game: LoadedGame) => boolean = () => false): Promise<void> {
    const settings = this.#loaded.has(id) ? undefined : this.store.settingsOf(id);
    const vocabulary = settings && (await this.vocabularies.for(settings));
    if (this.#isClosed) return;
    const game = this.#loaded.get(id) ?? new LoadedGame(id, this.#read(id, vocabulary), vocabulary);
    if (!this.has(game)) this.#keep(game);
    const announced = this.announce(game);
    if (use(game)) this.#unsaved.add(game);
    await announced;
  }

  /** Resolves once a game's changes are on disk and announced. Rejects with `online.not-stored` if they were undone. */
  async save(game: LoadedGame): Promise<void> {
    this.#unsaved.add(game);
    if (!(await this.announce(game))) throw new OnlineError("not-stored");
  }

  /** Emits `changed` for a game at the next flush. Resolves then, with whether that flush stored its changes. */
  announce(game: LoadedGame): Promise<boolean> {
    this.#unannounced.add(game);
    this.#nextFlush ??= this.#pause.then(() => nextTurnOfLoop()).then(() => this.#flush());
    return this.#nextFlush;
  }

  /** Stores the changes in hand, and closes the database. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#timers.forEach(clearInterval);
    await this.#nextFlush;
    this.#loaded.clear();
    this.#attempt(() => this.store.write([]));
    this.#attempt(() => this.store.close());
  }

  #flush(): boolean {
    const unsaved = [...this.#unsaved];
    const before = new Map(unsaved.map((game) => [game, game.storedSituation]));
    const moved = new Set(unsaved.filter((game) => game.hasMoved));
    const changed = new Set([...unsaved, ...this.#unannounced]);
    this.#nextFlush = undefined;
    this.#unsaved.clear();
    this.#unannounced.clear();

    const write = (): void => this.store.write(unsaved.map((game) => game.change(this.#options.limits.lifetime)));
    const isStored = unsaved.length === 0 || this.#attempt(write);
    if (unsaved.length > 0) this.#pause = sleep(this.#options.limits.commitInterval);
    for (const game of unsaved) {
      if (isStored) game.markStored();
      else this.#undo(game);
    }
    for (const game of [...changed].filter((game) => this.has(game))) {
      this.#attempt(() => this.emit("changed", game));
      if (isStored && moved.has(game)) this.#attempt(() => this.emit(game.hosted.game?.end ? "ended" : "turn", game));
      const situation = before.get(game);
      if (isStored && situation) this.#attempt(() => this.emit("stored", game, situation));
      if (game.subscribers.length === 0 && !game.hosted.botToMove) this.#loaded.delete(game.id);
    }
    return isStored;
  }

  #read(id: string, vocabulary: Vocabulary | undefined): HostedGame {
    const record = this.store.recordOf(id);
    if (!record) throw new OnlineError("no-such-game");
    try {
      return HostedGame.restore(record, this.store.turnsOf(id), this.servicesFor(vocabulary), this.store.chatOf(id));
    } catch (cause) {
      // A fault of the rules would name tiles, so it must not be sent to the client as a refusal.
      throw new Error("A stored game is damaged", { cause });
    }
  }

  /** Keeps a game that has just been read from disk. */
  #keep(game: LoadedGame): void {
    game.markStored();
    this.#loaded.set(game.id, game);
    this.emit("loaded", game);
  }

  #undo(game: LoadedGame): void {
    try {
      game.hosted = this.#read(game.id, game.vocabulary);
      this.#keep(game);
    } catch {
      this.#remove(game);
    }
  }

  #removeExpired(): void {
    const ids = this.store.removeExpired([...this.#unsaved].map((game) => game.id));
    for (const game of ids.flatMap((id) => this.#loaded.get(id) ?? [])) this.#remove(game);
    this.size = this.store.size;
  }

  #remove(game: LoadedGame): void {
    this.#loaded.delete(game.id);
    this.emit("removed", game);
  }

  /** Reports a failure, which must not bring the other games down. Returns whether all went well. */
  #attempt(work: () => unknown): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.#options.report(error);
      return false;
    }
  }
}
