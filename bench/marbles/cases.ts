// The games that the benchmarks are run on, and the flags that choose among them.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { readRows } from "../../src/core/table.ts";
import { generate, type Recipe, type Setup } from "../../src/marbles/index.ts";

export const { values: flags } = parseArgs({
  options: {
    time: { type: "string", default: "15" },
    threads: { type: "string", default: "2" },
    runs: { type: "string", default: "1" },
    games: { type: "string", default: "" },
  },
});

/** A game, with the scores to compare with. Those that its table does not give are `NaN`. */
export interface Case {
  readonly name: string;
  readonly setup: Setup;
  readonly reference: number;
  readonly plainBeam: number;
  readonly bestKnown: number;
}

export function readCases(table: "suite" | "crowded"): Case[] {
  const [headings, ...rows] = readRows(readFileSync(`bench/marbles/${table}.tsv`, "utf8"));
  return rows.map(({ cells }) => {
    const cell = (heading: string): string => cells[headings.cells.indexOf(heading)];
    return {
      name: `${table}/${cell("name")}`,
      setup: { board: cell("board"), pool: cell("pool") },
      reference: Number(cell("reference")),
      plainBeam: Number(cell("plain_beam")),
      bestKnown: Number(cell("best_known")),
    };
  });
}

export function randomCase(name: string, recipe: Recipe): Case {
  return { name, setup: generate(recipe), reference: Number.NaN, plainBeam: Number.NaN, bestKnown: Number.NaN };
}

/** Those whose names match `--games`, which is a regular expression. */
export function chosen<Named extends { readonly name: string }>(all: readonly Named[]): Named[] {
  const matching = all.filter(({ name }) => new RegExp(flags.games).test(name));
  if (matching.length === 0) throw new Error("--games leaves nothing to run");
  return matching;
}
