import { expect, test } from "vitest";
import { translator } from "../../../messages/translator.ts";
import { applyState, StateWriter } from "../../../words/online/client-state.ts";
import { started } from "../../../words/online/testing/hosted.ts";
import { seatViewOf } from "../../../words/rules/seat-view.ts";
import { lastTurnLine, newsOf } from "./news.ts";

const CAT = "Ada plays 8H CAT for 10 points.";
const UPHELD = "Bo challenges 8H CAT. The play is good.";
const WITHDRAWN = "Bo challenges 8H QAT. Not in the word list: QAT. Ada takes back 8H QAT, and loses 24 points.";

test.each([
  ["single", "8H CAT, pass, -M", 0, "Bo passes. Cy exchanges 1 tile."],
  ["single", "8H CAT, pass", 1, "Bo passes."],
  ["single", "8H CAT, pass", "watcher", "Bo passes."],
  ["single", "8H CAT, challenge", 0, `${CAT} ${UPHELD}`],
  ["single", "8H CAT, challenge, pass, pass, pass", 1, "Cy passes. Ada passes."],
  ["double", "8H CAT, challenge", 2, `${CAT} ${UPHELD} Bo loses the turn.`],
  ["5", "8H CAT, challenge", 1, `${CAT} ${UPHELD} Ada gains 5 points for the challenge.`],
  ["double", "8H QAT, challenge, pass", 0, `${WITHDRAWN} Bo passes.`],
  ["single", "8H CAT, challenge, pass", 0, `${UPHELD} Bo passes.`],
  ["double", "8H QAT, challenge", 0, `Ada plays 8H QAT for 24 points. ${WITHDRAWN}`],
])("under the %s rule, after %s, seat %s is told: %s", (rule, lines, seat, news) => {
  const { hosted, move } = started([null, null, null], { challenge: rule }, ["CATSQER", "DOGSIEN", "MILKUAB"]);
  for (const line of lines.split(", ")) move(line);
  const { view } = applyState(null, new StateWriter(`key${seat}`).next(hosted, { present: [], watchers: 0 }, 0));
  expect(newsOf(translator("en"), view, view.seat).join(" ")).toBe(news);
});

test.each(["8H CAT, pass, -M", "8H CAT, challenge", "8H QAT, challenge, pass, pass", "8H CAT, challenge, pass, pass"])(
  "after %s, the lines named for a take-back are the lines that go",
  (lines) => {
    for (const challenge of ["single", "double", "5"]) {
      for (const seat of [0, 1]) {
        const { hosted, move, ask } = started([null, null, null], { challenge }, ["CATSQER", "DOGSIEN", "MILKUAB"]);
        for (const line of lines.split(", ")) move(line);
        const named = lastTurnLine(seatViewOf(hosted.game, seat), seat);
        ask(seat, { type: "propose", kind: "take-back" });
        for (const other of [0, 1, 2]) if (other !== seat) ask(other, { type: "answer", proposal: 1, agrees: true });
        expect(hosted.game.entries.length).toBe(named);
      }
    }
  },
);
