// How well the expert plays the last tiles, given 3 s of one thread for each position.
//
//   npm run bench:late-game -- [endgames|last-tile|all] [en|pl] [FIRST_SEED] [SECONDS]
//
// The positions come from games of `static` against itself, and from last-tile.tsv. The clock is processor time.

import { readFileSync } from "node:fs";
import { type Budget, timeBudget } from "../../src/core/budget.ts";
import { LexiconStore } from "../../src/node/lexicons/store.ts";
import { Adviser } from "../../src/words/analysis/adviser.ts";
import { Endgame, isEndgame, isSameMove, leadOf } from "../../src/words/analysis/endgame/endgame.ts";
import { Candidate } from "../../src/words/analysis/pre-endgame/candidate.ts";
import { DrawSearch } from "../../src/words/analysis/pre-endgame/draw-search.ts";
import { drawsOf } from "../../src/words/analysis/pre-endgame/draws.ts";
import type { RatedMove } from "../../src/words/analysis/rated-move.ts";
import { parseCgp } from "../../src/words/notation/cgp.ts";
import { makePlay } from "../../src/words/notation/typed-move.ts";
import { Game } from "../../src/words/rules/game.ts";
import { presetFor } from "../../src/words/rules/presets.ts";
import { type View, viewOf, viewOfSnapshot } from "../../src/words/rules/view.ts";
import { processorTime } from "../processor-time.ts";
import { spread } from "../spread.ts";

const ENDGAMES = 40;
const FRESH_POSITIONS = 18;
/** A position is close if the mover's best equity would leave the scores within this many points. */
const CLOSE = 40;
/** The expert's move is counted again for this long, and then each of its next few choices for this long. */
const JUDGING = { seconds: 2.5, rivals: 3, rivalSeconds: 0.6 } as const;

const [part = "all", languageName, firstSeed = "1000", seconds = "3"] = process.argv.slice(2);
const language = languageName === "pl" ? "pl" : "en";
const rules = presetFor(language);
const adviser = new Adviser({ lexicon: await new LexiconStore().load(language) });

function budgetOf(seconds: number): Budget {
  return timeBudget(1000 * seconds, processorTime);
}

/** From each game that has one, the first position that is as wanted. */
function positions(count: number, isWanted: (view: View) => boolean): View[] {
  const views: View[] = [];
  for (let seed = Number(firstSeed); views.length < count; seed++) {
    const game = new Game({ rules, seats: [{ name: "A" }, { name: "B" }], seed }, adviser.vocabulary);
    while (!game.end && !isWanted(viewOf(game))) game.play(adviser.chooseMove(viewOf(game), "static"));
    if (!game.end) views.push(viewOf(game));
  }
  return views;
}

/** A game's first endgame position is its hardest: the mover has seven tiles. */
function measureEndgames(): void {
  const results = positions(ENDGAMES, isEndgame).map((view) => {
    const start = processorTime();
    const { isExact } = new Endgame(adviser.engineFor(view.rules), view).solve(budgetOf(Number(seconds)));
    if (!isExact) console.error(`not proved: ${view.rack} against ${view.unseen}`);
    return { isExact, time: processorTime() - start };
  });
  const { median } = spread(results.map(({ time }) => time));
  const proved = results.filter(({ isExact }) => isExact).length;
  console.log(`Endgames: ${proved} of ${ENDGAMES} proved, median ${median.toFixed(0)} ms`);
}

/** The share of the draws that a move wins, by a fresh search of that move alone. */
function recount(view: View, rated: RatedMove, budget: Budget): Candidate {
  const search = new DrawSearch(adviser.engineFor(view.rules), view);
  const candidate = new Candidate(0, rated, drawsOf(view, true));
  for (let effort = 1; !candidate.isProved && budget.spend(0) < 1; effort *= 4) {
    const open = candidate.results.filter(({ isProved }) => !isProved);
    const task = { id: 0, ...rated, draws: open.map(({ draw }) => draw), effort, lossLimit: candidate.total + 1 };
    candidate.record(task, search.run({ ...task, isNeeded: effort === 1 }, budget));
  }
  return candidate;
}

/** A position and, if a best move was known beforehand, that move and the draws that it was said to win. */
interface Case {
  readonly view: View;
  readonly known?: { readonly move: RatedMove; readonly wins: number };
}

/** The counts in last-tile.tsv are not all right, so its moves are counted again too. */
function measureLastTile(title: string, cases: readonly Case[]): void {
  let [worse, belowFile, error, proved] = [0, 0, 0, 0];
  for (const { view, known } of cases) {
    const analysis = adviser.analyse(view, { budget: budgetOf(Number(seconds)) });
    if (analysis.kind !== "simulation") throw new Error("Expected a tile in the bag");
    const [chosen, ...others] = analysis.standings;
    const { chance, isProved } = recount(view, chosen, budgetOf(JUDGING.seconds));
    const rivals = others.slice(0, JUDGING.rivals).map((other) => recount(view, other, budgetOf(JUDGING.rivalSeconds)));
    if (known && !isSameMove(chosen, known.move)) rivals.push(recount(view, known.move, budgetOf(JUDGING.seconds)));
    const best = Math.max(0, ...rivals.map((rival) => rival.chance));
    belowFile += Number(chance * view.unseen.length < (known?.wins ?? 0));
    worse += Number(chance < best);
    error += Math.abs((chosen.winChance ?? 0) - chance);
    proved += Number(isProved);
    const [shown, counted, rival] = [chosen.winChance ?? 0, chance, best].map((share) => share * view.unseen.length);
    const name = chosen.play ? makePlay(chosen.play) : "pass";
    console.error(
      `${view.rack} ${name}: shown ${shown}, recounted ${counted}${isProved ? "" : "?"}, best other ${rival}`,
    );
  }
  const points = ((100 * error) / cases.length).toFixed(1);
  console.log(
    `${title}: a worse move in ${worse} of ${cases.length}, chance off by ${points} points, ${proved} recounts proved`,
  );
  if (belowFile > 0) console.log(`  In ${belowFile}, the move wins fewer draws than the file says that its own does.`);
}

function isCloseLastTile(view: View): boolean {
  return view.bagSize === 1 && Math.abs(leadOf(view) + adviser.bestMoves(view, 1)[0].equity) <= CLOSE;
}

if (part !== "last-tile") measureEndgames();
if (part !== "endgames" && language === "en") {
  const [, ...rows] = readFileSync("bench/words/last-tile.tsv", "utf8").trim().split("\n");
  const cases = rows.map((row) => {
    const [cgp, name, wins] = row.split("\t");
    const { rules, start } = parseCgp(cgp);
    const view = viewOfSnapshot(rules, start);
    const [move] = adviser
      .bestMoves(view, Number.POSITIVE_INFINITY)
      .filter(({ play }) => play && makePlay(play) === name);
    return { view, known: { move, wins: Number(wins) } };
  });
  measureLastTile("One tile, last-tile.tsv", cases);
}
if (part !== "endgames") {
  measureLastTile(
    "One tile, fresh",
    positions(FRESH_POSITIONS, isCloseLastTile).map((view) => ({ view })),
  );
}
