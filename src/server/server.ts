// This has zod compile its schemas, which then check several times as fast. It must come before they are made.
import "zod/compile";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server as HttpServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { localUrl, networkUrls } from "./addresses.ts";
import { ServerError } from "./errors.ts";
import { Gateway } from "./hosting/gateway.ts";
import { LIMITS, type Limits } from "./hosting/limits.ts";
import type { HostingOptions } from "./hosting/repository.ts";
import { type Folders, makeRoutes } from "./routes.ts";

export interface ServerOptions extends Folders {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly limits?: Limits;
  readonly pushServices?: HostingOptions["pushServices"];
  /** Told of failures that are no client's fault. */
  report(error: unknown): void;
}

/** The process behind `plansza serve`. */
export class Server {
  /** Why it serves the app alone, with no games by link, if it does. */
  readonly whyNotHosting?: ServerError;
  readonly #http: HttpServer;
  readonly #gateway?: Gateway;

  private constructor(http: HttpServer, options: HostingOptions) {
    this.#http = http;
    try {
      const gateway = new Gateway(options);
      this.#gateway = gateway;
      http.on("upgrade", (request, stream, head) => gateway.upgrade(request, stream, head));
    } catch (error) {
      // A fault of the data folder can be mended, so it is not passed over. A missing library cannot.
      if (!(error instanceof ServerError && error.code === "server.no-sqlite")) throw error;
      this.whyNotHosting = error;
    }
  }

  /**
   * Starts listening. Rejects with a `ServerError` if the app is not built, or the port or data folder cannot be used.
   */
  static async start(options: ServerOptions): Promise<Server> {
    if (!existsSync(join(options.app, "index.html"))) throw new ServerError("app-missing");
    // Node takes an empty host to mean every address, which an unset shell variable should not bring about.
    if (options.host.trim() === "") throw new ServerError("host-unknown", { host: options.host });

    const { limits = LIMITS } = options;
    let server: Server;
    const routes = makeRoutes(options, limits.filesPerAddress, () => server);
    const http: HttpServer = createServer(getRequestListener(routes.fetch, { overrideGlobalObjects: false }));
    http.maxConnections = limits.connections + limits.fileConnections;
    // The port comes first: to one who starts a second server by mistake, it is the plainer obstacle.
    await once(http.listen(options.port, options.host), "listening").catch((error) => {
      throw listenFault(error, options);
    });
    try {
      server = new Server(http, { ...options, limits });
      return server;
    } catch (error) {
      http.close();
      throw error;
    }
  }

  get hostsGames(): boolean {
    return this.#gateway !== undefined;
  }

  /** The app's address for a browser on this computer. */
  get url(): string {
    return localUrl(this.#http.address() as AddressInfo);
  }

  /** The app's addresses for other devices, if the server listens on every address. */
  get networkUrls(): string[] {
    return networkUrls(this.#http.address() as AddressInfo);
  }

  /** Answers the moves in hand, and closes the games. */
  async stop(): Promise<void> {
    const closed = once(this.#http.close(), "close");
    this.#http.closeAllConnections();
    await this.#gateway?.close();
    await closed;
  }
}

function listenFault({ code = "", syscall }: NodeJS.ErrnoException, { host, port }: ServerOptions): ServerError {
  if (code === "EADDRINUSE") return new ServerError("port-busy", { port });
  if (code === "EACCES") return new ServerError("port-denied", { port });
  if (code === "EADDRNOTAVAIL" || syscall === "getaddrinfo") return new ServerError("host-unknown", { host });
  return new ServerError("listen-failed", { reason: code });
}
