import { afterAll, vi } from "vitest";
import { loopbackOnly } from "./loopback-only.ts";

// No test may reach a real site.
vi.stubGlobal("fetch", loopbackOnly(fetch));

// The next file of tests runs in the same process, and must find it as this one did.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
