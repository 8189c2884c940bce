// The word engine's speed on one thread. With no arguments it measures English, and then Polish.
//
//   npm run bench:words -- [--language en|pl] [--lexicon NAME|FILE] [--longest N] [--positions FILE] [--seconds S]
//                          [--check] [--commands]
//
// --longest cuts the list to words of at most N letters. --check only compares each row's figures with the engine's.
// --commands also times `words moves --summary` and `words match`, by the clock and with their start-up.
// With no file of positions, English uses moves-en-midgame.tsv, and Polish those of some seeded games.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Random } from "../../src/core/random.ts";
import { LexiconStore } from "../../src/node/lexicons/store.ts";
import { Adviser } from "../../src/words/analysis/adviser.ts";
import { BLANK } from "../../src/words/engine/codes.ts";
import { Engine } from "../../src/words/engine/engine.ts";
import { PackedGame } from "../../src/words/engine/packed-game.ts";
import { STRATEGIES } from "../../src/words/engine/strategies.ts";
import { Lexicon } from "../../src/words/lexicon/lexicon.ts";
import { presetFor } from "../../src/words/rules/presets.ts";
import { processorTime } from "../processor-time.ts";
import { type Case, type GridAndRack, mismatches, playedPositions, readCases } from "./cases.ts";

const GAMES_FOR_POSITIONS = 20;
/** The work of each command, which is enough for several seconds. */
const [SUMMARY_ROUNDS, MATCH_GAMES] = [50, 4000];

const { values: options } = parseArgs({
  options: {
    language: { type: "string" },
    lexicon: { type: "string" },
    longest: { type: "string" },
    positions: { type: "string" },
    seconds: { type: "string", default: "1" },
    check: { type: "boolean", default: false },
    commands: { type: "boolean", default: false },
  },
});

if (options.language || options.lexicon || options.positions || options.check) {
  await run(options.language === "pl" ? "pl" : "en");
} else {
  await run("en");
  console.log();
  await run("pl");
}

async function run(language: "en" | "pl"): Promise<void> {
  const rules = presetFor(language);
  const name = options.lexicon ?? language;
  const lexicon = await openLexicon(name, rules.tiles.letters);
  const engine = new Engine(rules, lexicon);
  const file = options.positions ?? (language === "en" ? "bench/words/moves-en-midgame.tsv" : undefined);
  const cases = file ? readCases(file, engine) : [];
  report(`words in the list ${name}`, lexicon.size);
  if (options.check) return check(engine, cases);
  measureIndex(engine);
  measure(engine, file ? cases : playedPositions(engine, GAMES_FOR_POSITIONS));
  if (file) measureLibrary(new Adviser({ lexicon }), cases);
  if (file && options.commands) measureCommands(name, cases);
}

async function openLexicon(name: string, letters: readonly string[]): Promise<Lexicon> {
  const whole = await new LexiconStore().open(name, letters);
  return options.longest ? Lexicon.build(wordsUpTo(Number(options.longest), whole), whole.alphabet) : whole;
}

function* wordsUpTo(longest: number, lexicon: Lexicon): Generator<string> {
  for (const word of lexicon.words()) if (word.length <= longest) yield word;
}

function check(engine: Engine, cases: readonly Case[]): void {
  const wrong = mismatches(cases, engine);
  for (const cgp of wrong) console.error(cgp);
  report(`rows that match, of ${cases.length}`, cases.length - wrong.length);
  if (wrong.length > 0 || cases.length === 0) process.exitCode = 1;
}

function measureIndex({ index }: Engine): void {
  const [start, memory] = [processorSeconds(), process.resourceUsage().maxRSS];
  index?.build();
  report("building the index: ms", (processorSeconds() - start) * 1000);
  report("rise in peak memory from it: MB", (process.resourceUsage().maxRSS - memory) / 1024);
}

function measure(engine: Engine, positions: readonly GridAndRack[]): void {
  const countPlays = ({ grid, rack }: GridAndRack): number => engine.listPlays(grid, rack).size;
  measureOn(positions, "all plays: placements/s", countPlays);
  for (const blanks of [0, 1, 2]) {
    const some = positions.filter(({ rack }) => rack.filter((tile) => tile === BLANK).length === blanks);
    measureOn(some, `all plays, ${blanks} of 7 blank: positions/s`, asOne(countPlays));
  }
  for (const count of [1, 15]) {
    const findBest = ({ grid, rack }: GridAndRack): unknown => engine.bestPlays(grid, rack, count, engine.leaves);
    measureOn(positions, `best ${count} by equity: positions/s`, asOne(findBest));
  }

  const random = new Random("speed");
  const playGame = (): number => {
    PackedGame.start(engine, 2, random).playOut(engine, [STRATEGIES.static, STRATEGIES.static]);
    return 1;
  };
  report("static self-play: games/s", rateOf(playGame));
  report("peak memory so far: MB", process.resourceUsage().maxRSS / 1024);
}

function measureLibrary(adviser: Adviser, cases: readonly Case[]): void {
  const countPlays = ({ view }: Case): number => {
    let count = 0;
    for (const { points } of adviser.allPlays(view)) if (points >= 0) count++;
    return count;
  };
  measureOn(cases, "Adviser.allPlays: placements/s", countPlays);
  measureOn(cases, "Adviser.bestMoves, all: moves/s", ({ view }) => adviser.bestMoves(view, Infinity).length);
}

function measureCommands(lexicon: string, cases: readonly Case[]): void {
  const secondsFor = (...args: string[]): number => {
    const start = performance.now();
    execFileSync(process.execPath, ["dist/plansza.js", "words", ...args, "--lexicon", lexicon], { stdio: "ignore" });
    return (performance.now() - start) / 1000;
  };
  const folder = mkdtempSync(join(tmpdir(), "plansza-"));
  const file = join(folder, "positions.txt");
  writeFileSync(
    file,
    cases
      .map(({ cgp }) => `${cgp}\n`)
      .join("")
      .repeat(SUMMARY_ROUNDS),
  );
  const placements = SUMMARY_ROUNDS * cases.reduce((sum, { expected }) => sum + expected[0], 0);
  report("words moves --summary: placements/s", placements / secondsFor("moves", "--summary", "--positions", file));
  rmSync(folder, { recursive: true });
  const match = ["match", "static", "static", "--games", String(MATCH_GAMES), "--threads", "1", "--seed", "1"];
  report("words match: games/s", MATCH_GAMES / secondsFor(...match));
}

/** Counts each position as one piece of work. */
function asOne(work: (position: GridAndRack) => unknown): (position: GridAndRack) => number {
  return (position) => {
    work(position);
    return 1;
  };
}

function measureOn<Position>(
  positions: readonly Position[],
  label: string,
  work: (position: Position) => number,
): void {
  const pass = (): number => positions.reduce((sum, position) => sum + work(position), 0);
  if (positions.length > 0) report(label, rateOf(pass));
}

/** How much `work` gets done in a second of processor time, garbage collection included, once it has warmed up. */
function rateOf(work: () => number): number {
  const runFor = (seconds: number): number => {
    const start = processorSeconds();
    let done = 0;
    do done += work();
    while (processorSeconds() - start < seconds);
    return done / (processorSeconds() - start);
  };
  runFor(Number(options.seconds) / 2);
  return runFor(Number(options.seconds));
}

function processorSeconds(): number {
  return processorTime() / 1000;
}

function report(label: string, figure: number): void {
  console.log(label.padEnd(40), Math.round(figure).toLocaleString("en").padStart(12));
}
