// How large a game the solver usually proves. It uses a budget of work, so the counts are the same everywhere.
//
//   npm run bench:proofs [-- --games PATTERN]
//
// The pattern is a regular expression for names such as 50-12-4, which give the board, the pool and the colours.
import { generate, solve, workBudget } from "../../src/marbles/index.ts";
import { chosen } from "./cases.ts";
import { printRow } from "./command.ts";

const GAMES = 5;
/** About half the work that a lane does in the default 15 seconds. */
const WORK = 6_000_000;

const SIZES = [20, 50].flatMap((board) =>
  [4, 8].flatMap((colours) =>
    [12, 16, 20, 25, 30].map((pool) => ({ name: `${board}-${pool}-${colours}`, board, pool, colours })),
  ),
);

printRow("board-pool-colours", "proved");
for (const size of chosen(SIZES)) {
  const setups = Array.from({ length: GAMES }, (_, seed) => generate({ ...size, seed }));
  const proved = setups.filter((setup) => solve(setup, { budget: workBudget(WORK) }).optimal);
  printRow(size.name, `${proved.length} of ${GAMES}`);
}
