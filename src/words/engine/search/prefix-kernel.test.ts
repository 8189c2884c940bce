import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import KERNEL_BYTES from "#prefix-kernel";
import { Lexicon } from "../../lexicon/lexicon.ts";
import { PRESETS } from "../../rules/presets.ts";
import { Engine } from "../engine.ts";
import { PrefixKernel } from "./prefix-kernel.ts";

const engineOf = (...words) => new Engine(PRESETS.english, Lexicon.build(words, PRESETS.english.tiles.letters));
const countOpenings = (engine) => engine.listPlays(engine.gridOf(), engine.packedRules.encode("ACST")).size;

test("engines that take turns with the kernel each search their own list", () => {
  const engines = [engineOf("AT"), engineOf("CAT", "CATS")];
  expect(PrefixKernel.for(engines[0].graph)).toBeInstanceOf(PrefixKernel);
  expect([...engines, ...engines].map(countOpenings)).toEqual([2, 7, 2, 7]);
});

test("it is within the 4 kB that Chrome before 115 compiles at once on a page's main thread", () => {
  expect(KERNEL_BYTES.length).toBeLessThan(4096);
});

test("where WebAssembly may not run, the plays are still found", () => {
  const program = `
    delete globalThis.WebAssembly;
    const { Adviser, Lexicon, parseCgp, viewOfSnapshot } = await import("plansza/words");
    const { rules, start } = parseCgp("${"15/".repeat(14)}15 ACST/ 0/0 0");
    const adviser = new Adviser({ lexicon: Lexicon.build(["CAT", "CATS"], rules.tiles.letters) });
    console.log([...adviser.allPlays(viewOfSnapshot(rules, start))].length);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" })).toBe("7\n");
});
