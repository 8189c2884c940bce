// How strong the opponents are: each level against the one below it, or any two bots, on one thread.
//
//   npm run bench:opponents -- en|pl [GAMES] [BOT BOT]

import { timeBudget, workBudget } from "../../src/core/budget.ts";
import { everydayWords } from "../../src/node/lexicons/built-in.ts";
import { LexiconStore } from "../../src/node/lexicons/store.ts";
import { Adviser } from "../../src/words/analysis/adviser.ts";
import { usualWork } from "../../src/words/analysis/stages.ts";
import { type Bot, isBot } from "../../src/words/bots/levels.ts";
import { type GameScores, playMatchGame, resultOf, scoresOf } from "../../src/words/bots/match.ts";
import type { Player } from "../../src/words/bots/player.ts";
import { presetFor } from "../../src/words/rules/presets.ts";
import { processorTime } from "../processor-time.ts";

/** `expert` is left out, as it takes a hundred times as long. */
const LADDER: readonly (readonly [Bot, Bot])[] = [
  ["beginner", "beginner"],
  ["casual", "beginner"],
  ["intermediate", "casual"],
  ["advanced", "intermediate"],
];
/** A long match tells how it stands after each of these many games. */
const CHUNK = 50;
/** `expert` does its fixed work, but stops after this many milliseconds, to keep its moves within half a second. */
const TIME_LIMIT = 450;

const [languageName, count = "400", ...names] = process.argv.slice(2);
const language = languageName === "pl" ? "pl" : "en";
const rules = presetFor(language);
const lexicon = await new LexiconStore().load(language);
const adviser = new Adviser({ lexicon, everyday: await everydayWords(rules.tiles.letters) });

/** A bot as a player that also notes the processor time of each of its moves. */
function timed(bot: Bot, times: number[]): Player {
  return {
    chooseMove(view, { seed } = {}) {
      const start = processorTime();
      const limits = [workBudget(usualWork(view)), timeBudget(TIME_LIMIT, processorTime)];
      const budget = { spend: (work: number): number => Math.max(...limits.map((limit) => limit.spend(work))) };
      const move = adviser.chooseMove(view, bot, { seed, budget });
      times.push(processorTime() - start);
      return move;
    },
  };
}

function describe(bots: readonly Bot[], scores: readonly GameScores[], times: readonly number[]): string {
  const { games, winRate, interval, meanScores } = resultOf(scores);
  const [rate, low, high] = [winRate, ...interval].map((share) => (100 * share).toFixed(1));
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const slow = times.filter((time) => time > 500).length;
  const longest = times.reduce((most, time) => Math.max(most, time));
  return [
    `${bots.join(" against ")}: ${rate}% (${low} to ${high}) of ${games} games`,
    `mean scores ${meanScores.map((score) => score.toFixed(1)).join(" to ")}`,
    `${mean.toFixed(1)} ms a move, ${longest.toFixed(0)} at most, ${slow} of ${times.length} over 500`,
  ].join(", ");
}

async function play(bots: readonly [Bot, Bot]): Promise<void> {
  const scores: GameScores[] = [];
  const times: number[] = [];
  const players = [timed(bots[0], times), adviser.player(bots[1])];
  for (let number = 0; number < Number(count); number++) {
    if (number > 0 && number % CHUNK === 0 && bots.includes("expert")) console.error(describe(bots, scores, times));
    scores.push(scoresOf(await playMatchGame({ rules, bots, seed: 1 }, players, number, lexicon), number));
  }
  console.log(describe(bots, scores, times));
}

const [first, second] = names;
if (names.length === 0) for (const bots of LADDER) await play(bots);
else if (isBot(first) && isBot(second)) await play([first, second]);
else throw new Error(`Expected two bots, not ${names.join(" ")}`);
