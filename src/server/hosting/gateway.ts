import { once } from "node:events";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { OnlineError } from "../../words/online/errors.ts";
import { BotScheduler } from "./bot-scheduler.ts";
import { Connection } from "./connection.ts";
import { Quota, SECOND } from "./limits.ts";
import { Notifier } from "./notifier.ts";
import { addressOf, isSameOrigin } from "./peers.ts";
import { GameRepository, type HostingOptions } from "./repository.ts";
import { RequestHandler } from "./request-handler.ts";

const PATH = "/socket";
const CLOSE = { goingAway: 1001, notText: 1003, policy: 1008 };
/** A client has a second to answer a closing frame, and is then cut off. */
const SOCKET_OPTIONS = { noServer: true, clientTracking: false, closeTimeout: SECOND };

/**
 * Accepts WebSockets, and holds them to the limits. It also puts the parts of the hosting together. A move goes:
 *
 *     Gateway → Connection → RequestHandler → carryOut → HostedGame, and then GameRepository.save
 *
 * Once the move is on disk, the repository's events have the `RequestHandler` send everybody the new state, the
 * `Notifier` tell those who are away, and the `BotScheduler` reply if a bot is next.
 */
export class Gateway {
  readonly #games: GameRepository;
  readonly #bots: BotScheduler;
  readonly #notifier: Notifier;
  readonly #handler: RequestHandler;
  readonly #options: HostingOptions;
  readonly #server: WebSocketServer;
  readonly #connections = new Map<WebSocket, Connection>();
  /** How many connections each address has. */
  readonly #perAddress = new Map<string, number>();
  readonly #unanswered = new WeakSet<WebSocket>();
  readonly #handshakes: Quota<string>;
  readonly #requests: Quota<string>;
  readonly #pinger: NodeJS.Timeout;
  #isClosing = false;

  /** Throws a `ServerError` if the data folder cannot be used. */
  constructor(options: HostingOptions) {
    const { limits } = options;
    this.#games = new GameRepository(options);
    this.#notifier = new Notifier(this.#games, options);
    this.#handler = new RequestHandler(this.#games, this.#notifier, limits);
    this.#bots = new BotScheduler(this.#games, options);
    this.#options = options;
    this.#server = new WebSocketServer({ ...SOCKET_OPTIONS, maxPayload: limits.messageBytes });
    this.#handshakes = new Quota(limits.handshakesPerAddress);
    this.#requests = new Quota(limits.requestsPerAddress);
    this.#pinger = setInterval(() => this.#ping(), limits.pingInterval);
  }

  /** Takes an HTTP server's `upgrade` event. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = addressOf(request.socket.remoteAddress ?? "", request.headers);
    const status = this.#refusalStatus(request, address);
    if (status === null) {
      this.#server.handleUpgrade(request, stream, head, (socket) =>
        this.#accept(socket, stream, address, request.headers.origin),
      );
      return;
    }
    stream.on("error", () => {});
    const response = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
    stream.end(response, () => stream.destroy());
  }

  /** Answers the requests in hand, closes the sockets, stops the bots and closes the database. */
  async close(): Promise<void> {
    this.#isClosing = true;
    clearInterval(this.#pinger);
    await Promise.all(
      [...this.#connections].map(async ([socket, connection]) => {
        await connection.settled;
        socket.close(CLOSE.goingAway);
        // The library's own timeout misses a client that has closed its half of the connection, and reads no more.
        const signal = AbortSignal.timeout(SECOND);
        if (socket.readyState !== socket.CLOSED)
          await once(socket, "close", { signal }).catch(() => socket.terminate());
        await connection.settled;
      }),
    );
    await this.#notifier.close();
    await Promise.all([this.#bots.close(), this.#games.close()]);
  }

  /** The HTTP status that a handshake is refused with, if it is. */
  #refusalStatus({ url, headers }: IncomingMessage, address: string): number | null {
    const { limits } = this.#options;
    if (url !== PATH) return 404;
    if (!isSameOrigin(headers)) return 403;
    if (!this.#handshakes.allows(address)) return 429;
    if ((this.#perAddress.get(address) ?? 0) >= limits.connectionsPerAddress) return 429;
    return this.#isClosing || this.#connections.size >= limits.connections ? 503 : null;
  }

  #accept(socket: WebSocket, stream: Duplex, address: string, origin?: string): void {
    const connection = new Connection(socket, stream, address, origin, this.#handler, this.#options);
    const own = new Quota<Connection>(this.#options.limits.requestsPerConnection);
    this.#connections.set(socket, connection);
    this.#count(address, 1);

    socket.on("message", (data, isBinary) => {
      if (this.#isClosing || socket.readyState !== socket.OPEN) return;
      if (isBinary) socket.close(CLOSE.notText);
      else if (own.allows(connection) && this.#requests.allows(address)) connection.receive(String(data));
      else {
        connection.refuse(String(data), new OnlineError("too-fast"));
        socket.close(CLOSE.policy);
      }
    });
    // The library answers pings by itself, so they too must be counted.
    socket.on("ping", () => own.allows(connection) || socket.terminate());
    socket.on("pong", () => this.#unanswered.delete(socket));
    // After a malformed or oversized frame, the library closes the connection with the proper code.
    socket.on("error", () => {});
    socket.on("close", async () => {
      await connection.end();
      this.#connections.delete(socket);
      this.#count(address, -1);
    });
  }

  #count(address: string, change: number): void {
    const count = (this.#perAddress.get(address) ?? 0) + change;
    if (count > 0) this.#perAddress.set(address, count);
    else this.#perAddress.delete(address);
  }

  /** Drops the connections that have died without closing, as when a phone falls asleep. */
  #ping(): void {
    for (const socket of this.#connections.keys()) {
      if (this.#unanswered.has(socket)) socket.terminate();
      else socket.ping();
      this.#unanswered.add(socket);
    }
  }
}
