import type { Vocabulary } from "../../words/analysis/adviser.ts";
import { carryOut } from "../../words/online/commands.ts";
import { OnlineError } from "../../words/online/errors.ts";
import { HostedGame } from "../../words/online/hosted-game.ts";
import { summaryOf } from "../../words/online/record.ts";
import type { Result, Summary } from "../../words/online/replies.ts";
import type { Command, Request, RequestOf } from "../../words/online/requests.ts";
import { type Limits, Quota } from "./limits.ts";
import type { LoadedGame, Subscriber } from "./loaded-game.ts";
import type { Notifier } from "./notifier.ts";
import type { GameRepository } from "./repository.ts";
import { keyOf, newToken } from "./secrets.ts";

/** Whoever sends requests. */
export interface Sender extends Subscriber {
  /** The limit on new games counts by it. */
  readonly address: string;
  /** That of the page, if the sender is a browser. */
  readonly origin?: string;
}

/** Carries out the requests of the protocol, and sends the clients each new state. It knows nothing of sockets. */
export class RequestHandler {
  readonly #games: GameRepository;
  readonly #notifier: Notifier;
  readonly #limits: Limits;
  readonly #newGames: Quota<string>;
  /** The game that each sender has open, and the key that it acts under. */
  readonly #opened = new WeakMap<Sender, { readonly game: LoadedGame; readonly key: string }>();

  constructor(games: GameRepository, notifier: Notifier, limits: Limits) {
    this.#games = games;
    this.#notifier = notifier;
    this.#limits = limits;
    this.#newGames = new Quota(limits.newGamesPerAddress);
    games.on("changed", (game) => game.broadcast(games.store.now));
    games.on("removed", (game) => {
      for (const subscriber of game.subscribers) subscriber.disconnect();
    });
  }

  /** Resolves when it is best to hand the next request in. */
  get ready(): Promise<unknown> {
    return this.#games.ready;
  }

  /** Resolves once any change is on disk, and everybody has been sent it. A refusal rejects with a `PlanszaError`. */
  async handle(request: Request, sender: Sender): Promise<Result> {
    if (request.type === "ping") return {};
    if (request.type === "create") return this.#create(request, sender);
    if (request.type === "list") return { games: request.games.map(({ game, token }) => this.#summary(game, token)) };
    if (request.type === "push-key") return { pushKey: this.#notifier.publicKey };
    if (request.type === "subscribe") return this.#subscribe(request, sender);
    if (request.type === "look") {
      sender.isLooking = request.isLooking;
      return {};
    }
    return request.type === "open" ? this.#open(request, sender) : this.#carryOut(request, sender);
  }

  /** Tells the others in a sender's game that it has gone. */
  leave(sender: Sender): void {
    const game = this.#opened.get(sender)?.game;
    game?.unsubscribe(sender);
    if (game) void this.#games.announce(game);
  }

  async #create(request: RequestOf<"create">, sender: Sender): Promise<Result> {
    const token = newToken();
    const vocabulary = await this.#games.vocabularies.for(request.settings);
    const hosted = HostedGame.create(request, keyOf(token), this.#games.servicesFor(vocabulary));
    const game = this.#add(hosted, vocabulary, sender);
    await this.#games.save(game);
    return { game: game.id, token };
  }

  #summary(id: string, token: string): Summary | null {
    const record = this.#games.store.recordOf(id);
    return record ? summaryOf(record, keyOf(token), this.#games.store.now) : null;
  }

  /** A ticket that holds no seat is passed over, so only players can have anything stored or posted. */
  #subscribe({ games, device, isOn }: RequestOf<"subscribe">, { origin }: Sender): Result {
    const keys = games.filter(({ game, token }) => this.#summary(game, token)).map(({ token }) => keyOf(token));
    if (isOn) this.#notifier.subscribe(keys, { ...device, site: origin });
    else this.#games.store.removeDevice(device.endpoint, keys);
    return {};
  }

  /** A sender with no seat is given a token now. If it came in the reply to `sit`, a lost reply would lose the seat. */
  async #open({ game: id, token }: RequestOf<"open">, sender: Sender): Promise<Result> {
    if (this.#opened.has(sender)) throw new OnlineError("bad-request");
    let offered: string | undefined;
    await this.#games.load(id, (game) => {
      const seat = token === undefined ? null : game.hosted.seating.seatOf(keyOf(token));
      const alike = game.subscriberSeats.filter((other) => other === seat).length;
      if (alike >= this.#limits.connectionsPerView) throw new OnlineError("game-crowded");
      if (seat === null) offered = newToken();
      const key = keyOf((offered ?? token) as string);
      this.#opened.set(sender, { game, key });
      game.subscribe(sender, key);
      return game.hosted.startClocks(game.present);
    });
    return { token: offered };
  }

  async #carryOut(command: Command, sender: Sender): Promise<Result> {
    const opened = this.#opened.get(sender);
    if (!opened) throw new OnlineError("bad-request");
    const { game, key } = opened;
    if (!this.#games.has(game)) throw new OnlineError("no-such-game");
    carryOut(game.hosted, key, command, (rematch) => this.#add(rematch, game.vocabulary, sender).id);
    game.hosted.startClocks(game.present);
    await this.#games.save(game);
    return {};
  }

  #add(hosted: HostedGame, vocabulary: Vocabulary | undefined, { address }: Sender): LoadedGame {
    if (this.#games.size >= this.#limits.games) throw new OnlineError("server-full");
    if (!this.#newGames.allows(address)) throw new OnlineError("too-many-new-games");
    return this.#games.add(hosted, vocabulary);
  }
}
