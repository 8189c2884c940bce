import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { LexiconStore } from "../../../node/lexicons/store.ts";
import { onWindows } from "../../../node/testing/systems.ts";
import { Adviser } from "../../../words/analysis/adviser.ts";
import { parseGcg } from "../../../words/notation/gcg.ts";
import { parseSave } from "../../../words/notation/save.ts";
import { makePlay } from "../../../words/notation/typed-move.ts";
import { Game } from "../../../words/rules/game.ts";
import { presetFor } from "../../../words/rules/presets.ts";
import { viewOf } from "../../../words/rules/view.ts";
import { Sandbox } from "../../testing/sandbox.ts";
import { keptGames, position } from "../testing/games.ts";

describe("whole games through a pipe", () => {
  test.each([
    ["en", "pass", "export", "The game is over: the bag and a rack are empty.", "for the tiles left on the rack"],
    ["pl", "pas", "eksport", "Koniec gry: woreczek i jeden ze stojaków są puste.", "które zostały na stojaku"],
  ])("two people play to the last tile in %s", async (language, pass, exportWord, end, adjustment) => {
    const box = new Sandbox();
    const lexicon = await new LexiconStore(box.path("data")).load(language);
    const adviser = new Adviser({ lexicon });
    const game = new Game({ rules: presetFor(language), seats: [{ name: "A" }, { name: "B" }], seed: 7 }, { lexicon });
    const lines = [];
    while (!game.end) {
      const [{ move, play }] = adviser.bestMoves(viewOf(game), 1, "points");
      lines.push("", play ? makePlay(play) : pass);
      game.play(play ? move : { kind: "pass" });
    }

    const args = ["--lang", language, "words", "play", "--seed", "7", "--players", "A,B"];
    const { status, out, err } = await box.pipe(args, [...lines, `${exportWord} game.gcg`, ""]);
    expect({ status, err }).toEqual({ status: 0, err: "" });
    expect(out).toContain(end);
    expect(out).toContain(adjustment);
    expect(out).toMatch(new RegExp(`A +${game.scores[0]}\n +B +${game.scores[1]}\n`));
    expect(parseGcg(box.read("game.gcg"))).toMatchObject({
      finished: true,
      problems: [],
      last: { scores: game.scores },
    });
    expect(keptGames(box)).toEqual([]);
  });

  test.each([
    ["en", ["across", "down", "exchange", "end"], "Final score: 6 points."],
    ["pl", ["poziomo", "pionowo", "wymiana", "koniec"], "Wynik końcowy: 6 punktów."],
  ])("the basic version goes step by step in %s", async (language, [across, down, exchange, end], result) => {
    const game = new Game({ rules: presetFor(language, "basic"), seats: [{ name: "" }], seed: 1 });
    const { tiles } = game.rack;
    const lines = [across, "h8", tiles.slice(0, 3), down, "H8", tiles[0] + tiles.slice(3, 5), exchange, end];
    const args = ["--lang", language, "words", "play", "--rules", "basic", "--seed", "1"];
    const { status, out } = await new Sandbox().pipe(args, lines);
    expect(status).toBe(0);
    expect(out).toMatch(/(exchanges|wymienia) 7/);
    expect(out).toContain(result);
  });

  test.each([
    ["en", "beginner,static", "review", /wins with|It is a draw/],
    ["pl", "amator,greedy,intermediate", "analiza", /Wygrywa|Remis/],
  ])("the computer plays every seat in %s, and a review follows", async (language, players, review, result) => {
    const args = ["--lang", language, "words", "play", "--players", players, "--seed", "3", "--board", "5"];
    const { status, out, err } = await new Sandbox().pipe(args, [review]);
    expect({ status, err }).toEqual({ status: 0, err: "" });
    expect(out).toMatch(result);
    expect(out.split(/What now\?|Co dalej\?/)[1].split("\n").length).toBeGreaterThan(10);
  });
});

describe("leaving", () => {
  test("the end of input keeps the game, in the middle of a move and with saving off too", async () => {
    const box = new Sandbox();
    const { status, out } = await box.run(
      ["words", "play", "--rules", "basic"],
      ["exchange", "save x", "across", "h8"],
    );
    expect(status).toBe(0);
    expect(out).toMatch(/saving/i);
    expect(out).toContain("The game is kept in");
    expect(keptGames(box).map(({ turns }) => turns.length)).toEqual([1]);
  });

  test.skipIf(onWindows).each([
    ["at a question", "A,B", "B, press Enter"],
    ["while the computer thinks", "A,expert", "A passes."],
  ])("Ctrl-C %s keeps the game", async (_, players, cue) => {
    const box = new Sandbox();
    const child = box.start(["words", "play", "--players", players, "--time", "600", "--seed", "1"]);
    let out = "";
    child.stdout.on("data", (chunk) => (out += chunk));
    child.stdin.write("pass\n");
    while (!out.includes(cue)) await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([0, null]);
    expect(out).toContain("The game is kept in");
    expect(keptGames(box)[0].turns[0].move).toEqual({ kind: "pass" });
  });
});

describe("against the computer", () => {
  test("undo takes back its reply too, and redo brings both back", async () => {
    const box = new Sandbox();
    const saves = ["undone", "redone"].map((name) => box.path(name));
    const lines = ["undo", "8H CAT", "undo", `save ${saves[0]}`, "redo", `save ${saves[1]}`];
    const { out } = await box.run(["words", "play", position(box, "CATSDOG/RETAINS"), "--players", "A,greedy"], lines);
    expect(out).toContain("There is no move to undo.");
    expect(out).toMatch(/Taken back: Greedy plays .*\nTaken back: A plays 8H CAT/);
    expect(out).not.toContain("press Enter");
    expect(["undone", "redone"].map((name) => parseSave(box.read(name)).turns.length)).toEqual([0, 2]);
  });

  test("it challenges a word that the list lacks", async () => {
    const box = new Sandbox();
    const args = [
      "words",
      "play",
      position(box, "CATSDOG/RETAINS"),
      "--players",
      "A,advanced",
      "--challenge",
      "double",
    ];
    const { out } = await box.run(args, ["8H GDTC"]);
    expect(out).toMatch(/Advanced challenges 8H GDTC.\nNot in the word list: GDTC.\nA takes back .*\nAdvanced plays/);
  });

  test("each hint tells more, and the last can be typed as a move", async () => {
    const box = new Sandbox();
    const args = ["words", "play", position(box, "QUARTZY")];
    const { out } = await box.run(args, ["hint", "hint", "hint", "hint"]);
    const [, points, move] = /There is a bingo.*scores (\d+) points.*It runs.*Play (\w+ QUARTZY)\./s.exec(out);
    expect((await box.run(args, [move])).out).toContain(`for ${points} points`);
  });

  test("it needs a word list", async () => {
    const box = new Sandbox();
    const tiles = box.write("greek.txt", "Ω 20 1\nΣ 20 2\n");
    const { status, err } = await box.run(["words", "play", "--tiles", tiles, "--players", "A,casual"]);
    expect(status).toBe(1);
    expect(err).toContain("This needs a word list");
    expect(keptGames(box)).toEqual([]);
  });
});
