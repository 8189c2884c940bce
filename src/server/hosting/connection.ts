import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { PlanszaError } from "../../core/errors.ts";
import { OnlineError } from "../../words/online/errors.ts";
import { GAME_GONE, type ServerMessage } from "../../words/online/replies.ts";
import { NUMBERED, REQUEST } from "../../words/online/requests.ts";
import type { HostingOptions } from "./repository.ts";
import type { RequestHandler, Sender } from "./request-handler.ts";

/** One client's WebSocket. It checks the form of each message, hands the request on, and sends the reply. */
export class Connection implements Sender {
  isLooking = true;
  readonly #socket: WebSocket;
  readonly #stream: Duplex;
  readonly #handler: RequestHandler;
  readonly #options: HostingOptions;
  /** Requests are carried out one after another, in the order sent. */
  #lastRequest: Promise<void> = Promise.resolve();

  /** @param stream The TCP connection under the WebSocket. */
  constructor(
    socket: WebSocket,
    stream: Duplex,
    readonly address: string,
    readonly origin: string | undefined,
    handler: RequestHandler,
    options: HostingOptions,
  ) {
    this.#socket = socket;
    this.#stream = stream;
    this.#handler = handler;
    this.#options = options;
  }

  /** Resolves when every request so far has been answered. */
  get settled(): Promise<void> {
    return this.#lastRequest;
  }

  receive(text: string): void {
    this.#lastRequest = this.#lastRequest.then(() => this.#answer(text));
  }

  /** Refuses a request without reading more of it than its number. */
  refuse(text: string, fault: OnlineError): void {
    this.#sendFault(NUMBERED.safeParse(parseJson(text)).data?.id ?? null, fault);
  }

  /** Leaves the game, once the requests in hand have been carried out. */
  end(): Promise<void> {
    this.#lastRequest = this.#lastRequest.then(() => this.#handler.leave(this));
    return this.#lastRequest;
  }

  send(message: ServerMessage): void {
    // A state and the reply that follows it leave in one write, which saves a call to the system.
    this.#stream.cork();
    process.nextTick(() => this.#stream.uncork());
    if (this.#socket.bufferedAmount > this.#options.limits.backlogBytes) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  disconnect(): void {
    this.#socket.close(GAME_GONE);
  }

  async #answer(text: string): Promise<void> {
    await this.#handler.ready;
    const json = parseJson(text);
    const id = NUMBERED.safeParse(json).data?.id ?? null;
    try {
      const request = REQUEST.safeParse(json).data;
      if (id === null || !request) throw new OnlineError("bad-request");
      this.send({ type: "done", id, ...(await this.#handler.handle(request, this)) });
    } catch (error) {
      if (!(error instanceof PlanszaError)) this.#options.report(error);
      this.#sendFault(id, error instanceof PlanszaError ? error : new OnlineError("server-fault"));
    }
  }

  #sendFault(id: number | null, { code, facts }: PlanszaError): void {
    this.send({ type: "refused", id, code, facts });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
