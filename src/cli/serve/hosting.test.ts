import { once } from "node:events";
import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { onLinux, onWindows } from "../../node/testing/systems.ts";
import { localUrl, networkUrls } from "../../server/addresses.ts";
import { move, Rig } from "../../server/hosting/testing/rig.ts";
import { Wire } from "../../server/hosting/testing/wire.ts";
import { Server } from "../../server/server.ts";
import { settingsOf } from "../../words/online/testing/hosted.ts";
import { Sandbox } from "../testing/sandbox.ts";

const SERVE = ["serve", "--port", "0"];
const CREATE = { type: "create", settings: settingsOf(), seats: [null, "expert"], seat: 0, name: "Ada" };
const INTERFACES = () => ({
  lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
  wlan0: [
    { address: "192.0.2.10", family: "IPv4", internal: false },
    { address: "fe80::1", family: "IPv6", internal: false },
  ],
});

afterEach(() => vi.restoreAllMocks());

async function serve(sandbox) {
  const child = sandbox.start(SERVE);
  onTestFinished(() => child.kill("SIGKILL"));
  const output = [];
  const url = await new Promise((resolve) =>
    createInterface(child.stdout).on("line", (line) => output.push(line) && /http:/.test(line) && resolve(line.trim())),
  );
  const errors = text(child.stderr);
  const stop = async (signal) => {
    child.kill(signal);
    const [status] = await once(child, "close");
    return { status, log: output.join("\n") + (await errors) };
  };
  return { url, child, stop };
}

test.skipIf(onWindows).each([
  ["SIGTERM", 0, 1001],
  ["SIGKILL", null, 1006],
])("after %s the game goes on, and no token was logged", async (signal, exitStatus, closeCode) => {
  const sandbox = new Sandbox();
  const first = await serve(sandbox);
  const wire = await Wire.connect(first.url);
  const { game, token } = await wire.ask(CREATE);
  await wire.ask({ type: "open", game, token });
  await move(wire, ({ rack }) => ({ kind: "exchange", tiles: rack }));
  const { status, log } = await first.stop(signal);
  expect([status, await wire.closed]).toEqual([exitStatus, closeCode]);
  expect(log).not.toContain(token);
  expect(log).not.toContain("failure");

  const again = await Wire.connect((await serve(sandbox)).url);
  await again.ask({ type: "open", game, token });
  expect(again.state.view.rack).toBe(wire.state.view.rack);
  expect(again.state.view.entries[0]).toEqual(wire.state.view.entries[0]);
  expect(statSync(sandbox.path("data/hosting")).mode & 0o777).toBe(0o700);
});

test.skipIf(onWindows).each(["SIGINT", "SIGHUP"])("after %s twice, games.db alone holds the game", async (signal) => {
  const [sandbox, spare] = [new Sandbox(), new Rig()];
  const first = await serve(sandbox);
  const wire = await Wire.connect(first.url);
  const { game, token } = await wire.ask(CREATE);
  // A client that does not answer keeps the server waiting for a second, so the second signal finds it stopping.
  wire.socket.pause();
  first.child.kill(signal);
  await expect.poll(() => fetch(first.url).catch(() => "refused"), { timeout: 20_000 }).toBe("refused");
  expect((await first.stop(signal)).status).toBe(0);

  mkdirSync(join(spare.data, "hosting"), { recursive: true });
  copyFileSync(sandbox.path("data/hosting/games.db"), join(spare.data, "hosting", "games.db"));
  const again = await (await spare.start()).open(game, token);
  expect(again.state.seat).toBe(0);
});

test.runIf(onLinux)("in 2 GB of address space it serves, a bot moves, and a kill leaves no server behind", async () => {
  const { url, stop } = await serve(new Sandbox("ulimit -v 2000000"));
  expect((await fetch(url)).status).toBe(200);
  const wire = await Wire.connect(url);
  const { game, token } = await wire.ask({ ...CREATE, seats: [null, "casual"] });
  await wire.ask({ type: "open", game, token });
  await move(wire);
  await wire.until(({ view }) => view.entries.length === 2);
  await stop("SIGKILL");
  expect(await wire.closed).toBe(1001);
});

test("where libsql cannot be loaded, the app is served with links off", async () => {
  const sandbox = new Sandbox();
  sandbox.env.NODE_OPTIONS = "--no-addons";
  const { url, stop } = await serve(sandbox);
  expect((await fetch(url)).status).toBe(200);
  expect(await (await fetch(`${url}hosting.json`)).json()).toEqual({ protocol: null, addresses: [] });
  await expect(Wire.connect(url)).rejects.toThrow("404");
  expect((await stop("SIGTERM")).log).toContain("Playing by link is off.");
});

test("a busy port, a data folder in use and one that cannot be written each get a sentence", async () => {
  const sandbox = new Sandbox();
  const { port } = new URL((await serve(sandbox)).url);
  const failure = async (args) => {
    const { status, err } = await sandbox.run(args);
    return `${status} ${err.replace(/\s+/g, " ")}`;
  };
  expect(await failure(["serve", "--port", port])).toContain(`1 Port ${port} is already in use.`);
  expect(await failure(SERVE)).toContain("1 Another Plansza server keeps its games in");
  const unwritable = [...SERVE, "--data", sandbox.write("file", "")];
  expect(await failure(unwritable)).toMatch(/^1 Games cannot be stored in .*file \(ENOTDIR\)/);
  expect(await failure([...unwritable, "--lang", "pl"])).toContain("1 Nie można zapisywać gier");
});

test("a server on every address has one for each network, and any other has only its own", () => {
  const urls = (address) => [localUrl({ address, port: 80 }), ...networkUrls({ address, port: 80 }, INTERFACES)];
  expect(urls("0.0.0.0")).toEqual(["http://127.0.0.1:80/", "http://192.0.2.10:80/"]);
  expect(urls("::")).toEqual(urls("0.0.0.0"));
  expect(["192.0.2.10", "::1"].flatMap(urls)).toEqual(["http://192.0.2.10:80/", "http://[::1]:80/"]);
});

test("the addresses for the local network are printed", async () => {
  const urls = networkUrls({ address: "0.0.0.0", port: 7526 }, INTERFACES);
  vi.spyOn(Server.prototype, "networkUrls", "get").mockReturnValue(urls);
  const sandbox = new Sandbox();
  const running = sandbox.run(SERVE);
  await expect.poll(() => sandbox.interrupt(), { timeout: 20_000 }).toBe(true);
  expect((await running).out).toContain("On other devices in this network:\n  http://192.0.2.10:7526/\n");
});
