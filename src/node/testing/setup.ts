import { afterAll, vi } from "vitest";
import { loopbackOnly } from "./loopback-only.ts";

// No test may reach a real site.
vi.stubGlobal("fetch", loopbackOnly(fetch));
// Nor does any need certificates, which each Node that a test starts would take a tenth of a second to read.
vi.stubEnv("NODE_EXTRA_CA_CERTS", undefined);

vi.mock("../thread.ts", async (original) => {
  const thread = await original();
  const { keepingThreads } = await import("./kept-threads.ts");
  return { ...thread, threadPool: keepingThreads(thread.threadPool) };
});

// The next file of tests runs in the same process, and must find it as this one did.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
