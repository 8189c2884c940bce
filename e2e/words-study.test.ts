// The review and the analysis board.
import { expect, test } from "vitest";
import { parseCgp } from "../src/words/notation/cgp.ts";
import { makePlay, parsePlay } from "../src/words/notation/typed-move.ts";
import { viewOf, viewOfSnapshot } from "../src/words/rules/view.ts";
import { button, expectAccessible, keptSaves, PHONE, upload, visit } from "./support/visit.ts";
import { adviserFor, dealt, expectBoard, keptGame, open, shows, square } from "./support/words.ts";

/** Its last play is given a point too many. */
const RECORD = `#player1 ala Ala
#player2 ola Ola
>ala: ACEHKOT 8H CAT +10 10
#note A quiet start.
>ola: EINRSTU 8H ...S +7 7
`;

test("a finished game is reviewed, and a turn is tried again", async () => {
  const game = dealt(["ACEHKOT", "EINRSTU"]);
  game.play(parsePlay(game, "8H CAT"));
  const [best] = adviserFor("en").bestMoves(viewOf(game), 1);
  const { board } = game;
  game.play(parsePlay(game, "8H CATS"));
  game.play({ kind: "stop" });

  const page = await visit("/words");
  await open(page, game);
  await page.getByRole("link", { name: "Review" }).click();
  await button(page, "Next turn").click();
  await shows(page, `Missed bingo: ${makePlay(best.play)}`);
  await button(page, "Look deeper").waitFor();
  await shows(page, /Before \d+%After \d+%Best \d+%/);
  await shows(page, /scores \d+ points more/);
  await page.getByRole("img", { name: "The chance of winning after each turn" }).waitFor();
  await page.getByRole("img", { name: "The scores after each turn" }).waitFor();
  await button(page, makePlay(best.play)).first().click();
  await expectBoard(page, { board: board.with(best.play.tiles) });
  await shows(page, `Shown on the board: ${makePlay(best.play)}`);
  await expectAccessible(page);
  await button(page, "Back to the move played").click();
  await expectBoard(page, game);

  await button(page, "Try again").click();
  await expectBoard(page, { board });
  expect(await page.getByText(best.play.words[0].text).count()).toBe(0);
  await square(page, "K8").click();
  await page.keyboard.type("s\n");
  await shows(page, /worse than the best move\. There is a bingo/);
  await page.keyboard.press("Escape");
  await square(page, best.play.tiles[0]).click();
  if (best.play.words[0].direction === "down") await page.keyboard.press("Space");
  await page.keyboard.type(`${best.play.tiles.map(({ letter }) => letter).join("")}\n`);
  await shows(page, "That is the best move.");
});

test("a bad file gets a message; a record shows its faults, survives a reload, and can be played on", async () => {
  const page = await visit("/words");
  await button(page, "Open a game").click();
  await upload(button(page, "Choose a file"), "cut.json", '{"format":"plansza-words","ver');
  await shows(page, "cut.json: The save is damaged");
  await expectAccessible(page);
  expect(await keptSaves(page)).toEqual([]);

  await page.getByLabel("Or paste its text").fill(RECORD);
  await button(page, "Open").click();
  await shows(page, "A quiet start.");
  await page.reload();
  await shows(page, /^Line 5: /);
  await shows(page, "How each played");
  await expectAccessible(page);
  await button(page, "Play the game to its end").click();
  await button(page, "Start the game").click();
  const game = await keptGame(page);
  expect([game.scores, game.seats[1].bot]).toEqual([[10, 6], "advanced"]);
});

test("several games are summed up for each player, outlast a reload, and open their own reviews", async () => {
  const page = await visit("/words/reviews", PHONE);
  const texts = { "a.gcg": RECORD, "b.gcg": RECORD.replace("Ola", "Ela"), "cut.json": "{" };
  const files = Object.entries(texts).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").tap()]);
  await chooser.setFiles(files);
  await shows(page, "cut.json: ");
  await page.reload();
  await page.getByRole("region", { name: "Ala" }).getByText("2 games").waitFor();
  await expectAccessible(page);
  await button(page, "b.gcg").tap();
  await shows(page, "Turn 1 of 2");
  await page.goBack();
  await page.getByRole("region", { name: "Ela" }).getByText("1 game").waitFor();
});

test("a position is entered on a phone, ranked, thought about, kept and played", async () => {
  const page = await visit("/words/analysis", PHONE);
  const letters = page.getByRole("region", { name: "Letters" });
  await square(page, "H8").tap();
  for (const key of ["Z", "Z"]) await button(letters, key).tap();
  await shows(page, "There are more “Z” tiles than the set holds.");
  for (const key of ["blank", "O", "O", "X", "Take a tile off"]) await button(letters, key).tap();
  await page.getByLabel("Your rack").fill("aeinrst");
  await square(page, "A1").tap();
  await button(letters, "Q").tap();

  await page.reload();
  await page.getByRole("alert").filter({ hasText: "A1" }).waitFor();
  await square(page, "A1").tap();
  await button(letters, "Take a tile off").tap();
  await button(page, "More").tap();
  const cgp = await page.getByLabel("The position (CGP)").inputValue();
  expect(cgp).toMatch(/\/7ZoO5\/.* AEINRST\/ 0\/0 0/);
  await page.keyboard.press("Escape");
  const { rules, start } = parseCgp(cgp);
  const [best] = adviserFor("en").bestMoves(viewOfSnapshot(rules, start), 1);
  await button(page, makePlay(best.play)).tap();
  // The word's meaning is in the panel, and no card covers the buttons.
  await button(letters, best.play.words[0].text.toUpperCase()).waitFor();
  expect(await page.getByRole("complementary", { name: "Meaning" }).count()).toBe(0);
  await expectAccessible(page);
  await button(page, "Ask the expert").tap();
  await page.getByRole("columnheader", { name: "Wins" }).waitFor();
  await button(page, "Put it on the board").tap();
  expect(await page.getByLabel("Your score").inputValue()).toBe(String(best.points));

  await button(page, "Undo").tap();
  await button(page, "More").tap();
  await expectAccessible(page);
  await button(page, "Play on from here").tap();
  await button(page, "Start the game").tap();
  const game = await keptGame(page);
  expect([game.rack.tiles, game.board.tiles]).toEqual(["AEINRST", start.board.tiles]);
});
