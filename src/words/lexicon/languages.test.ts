import { expect, test } from "vitest";
import { makeCgp, parseCgp } from "../notation/cgp.ts";
import { parseGcg } from "../notation/gcg.ts";
import { makeGcg } from "../notation/gcg-writer.ts";
import { rulesFromData, rulesToData } from "../notation/rules-data.ts";
import { makeSave, parseSave } from "../notation/save.ts";
import { Game } from "../rules/game.ts";
import { PRESETS } from "../rules/presets.ts";
import { languageOfLetters, WORD_LANGUAGES } from "./languages.ts";

test.each(WORD_LANGUAGES)("the tiles $code keep their language in a file, and on the way to a worker", (language) => {
  const rules = { ...PRESETS.english, tiles: language.tiles };
  const game = new Game({ rules, seats: [{ name: "A" }, { name: "B" }], seed: 1 });
  const files = [parseSave(makeSave(game)), parseGcg(makeGcg(game)), parseCgp(makeCgp(game))];
  for (const { tiles } of [...files.map((file) => file.rules), rulesFromData(structuredClone(rulesToData(rules)))]) {
    expect(languageOfLetters(tiles.letters)).toBe(language);
  }
});
