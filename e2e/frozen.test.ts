// Each sample is a browser's localStorage and IndexedDB after a visit to a release, as Playwright's `storageState`
// gives them. The samples never change: every later release must open them.
import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { parseStudyFile } from "../src/words/study/study-file.ts";
import { expectPosition } from "./support/marbles.ts";
import { button, downloaded, visit } from "./support/visit.ts";
import { shows, square, typeMove } from "./support/words.ts";

/** Opens the app in a profile that holds a sample, and checks all that the two visits had in common. */
async function revisit(release) {
  const sample = JSON.parse(readFileSync(new URL(`frozen/browser-${release}.json`, import.meta.url), "utf8"));
  const origin = new URL(inject("appUrl")).origin;
  const page = await visit("/about", { storageState: { cookies: [], origins: [{ origin, ...sample }] } });
  await shows(page, "O Planszy");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await button(page, /In English/).click();

  // The home screen asks the server about each seat.
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)))));
  const [, , game, token] = sample.localStorage.find(({ name }) => name.includes(".ticket.")).name.split(".");
  await page.goto("./#/");
  await expect.poll(() => sent).toContainEqual(expect.objectContaining({ games: [{ game, token }] }));

  await resume(page, /Marbles · 66 points/);
  await shows(page, "The board is clear.");
  await resume(page, /Marbles · 0 points/);
  await expectPosition(page, [2], { board: "ABACACBAC", pool: "CCCCCBA" });
  await page.goto("./#/marbles");
  expect(await page.getByRole("spinbutton", { name: "In the pool" }).inputValue()).toBe("7");

  await page.goto("./#/online");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ada");
  await page.goto("./#/words");
  await shows(page, "9×7");
  expect(await page.getByLabel("Name of player 1").inputValue()).toBe("Żaneta");
  expect(await page.getByLabel("Seconds that the expert may think").inputValue()).toBe("1");
  await page.goto("./#/words/record");
  await shows(page, "8D JEANS");
  await page.goto("./#/words/analysis");
  await expect.poll(() => square(page, "A1").textContent()).toMatch(/^Q/);
  expect(await page.getByLabel("Your rack").inputValue()).toBe("AEINRST");

  await page.goto("./#/words/lists");
  await page.getByLabel("Check words").fill("qz qi");
  await page.getByLabel("Word list", { exact: true }).selectOption("pairs");
  await shows(page, "QZ: good");
  return page;
}

/** Opens a game from the list on the home screen. */
async function resume(page, title) {
  await page.goto("./#/");
  await page.goto(await page.getByRole("link", { name: title }).evaluate(({ href }) => href));
}

test("what 1.0.0 left in a browser opens whole, and so does its link to a game of Marbles", async () => {
  const page = await revisit("1.0.0");
  await resume(page, /Daily puzzle, 25 December 2026/);
  await expectPosition(page, [3], { board: "DBBECEBDDBCEBCCBBDBEEBDB", pool: "BBABDAAECEAEEBECEACD" });
  await page.goto("./#/marbles/link/AABBBBBACCABBBACA-BCACCB-16-7-end");
  await expectPosition(page, [16, 7]);

  // Only the player's own list has this word.
  await resume(page, /Żaneta: 4, Expert: 18/);
  await typeMove(page, "E3 ZI");
  await page.getByRole("row", { name: /E3 ZI/ }).waitFor();
});

test("what 1.1.0 left in a browser opens whole, with a list's meanings, study and a clock", async () => {
  const page = await revisit("1.1.0");
  await shows(page, "the breath of life");
  await page.goto("./#/words/study");
  await expect.poll(() => page.getByLabel("Word list", { exact: true }).inputValue()).toBe("pl");
  const { exercises, dailies } = parseStudyFile(await downloaded(button(page, "Export study data")));
  expect([exercises[0].words, dailies[0].day]).toEqual([["NA"], "2026-12-25"]);

  await page.goto("./#/");
  await shows(page, "Finished by the computer");
  await resume(page, /Żaneta: 4, Expert: 20/);
  await page.getByRole("row", { name: /5E AH/ }).waitFor();
  await page
    .getByRole("timer")
    .getByText(/^2[0-4]:/)
    .waitFor();
});
