// Presses every button of every screen twice, in a seeded order and on a slow line. No second press may reach a control,
// and no pair may show an error, make or lose more than one game or move, or cost a seat.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, inject, test } from "vitest";
import { Random } from "../src/core/random.ts";
import { parseSave as parseMarbles } from "../src/marbles/save.ts";
import { parseSave as parseWords } from "../src/words/notation/save.ts";
import { PRESETS } from "../src/words/rules/presets.ts";
import { Network, pressTwice } from "./support/clumsy.ts";
import { BEST_MOVES, linkTo } from "./support/marbles.ts";
import { Device } from "./support/online.ts";
import { button, keptSaves, PHONE, upload, visit } from "./support/visit.ts";
import { dealt, open, typeMove } from "./support/words.ts";

const SEED = process.env.PRESS_SEED ?? "1";
const DELAY_MILLISECONDS = 120;
const OPTIONS = { ...PHONE, before: noteSecondClicks, permissions: ["clipboard-read", "clipboard-write"] };
const RECORD = readFileSync(new URL("../examples/opening.gcg", import.meta.url));
const CLASS_FOLDER = fileURLToPath(new URL("support/class", import.meta.url));

/** These end a game or clear a screen, which hides the other buttons. So they are pressed last. */
const LAST = /Resign|Finish|End the game|Propose to end|Leave|Free the seat|Delete|Forget|Take a seat|Seat a computer/;
/** These may rightly make or take back more than one move. */
const MANY_MOVES = /Undo|Redo|Let the computer|Start again|first of| gap/;
/** Errors that are the true answer to a button pressed with its field empty. */
const TRUE_ERRORS = /First choose a gap|There are no marbles/;

/** The names of the controls that would take a press. Of a list or a rack, whose buttons are alike, only the first. */
function controlsIn(page) {
  return page.evaluate(() => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
    const groups = new Set();
    return [...root.querySelectorAll("button:not([aria-disabled]), a[href^='#'], summary, [data-pressable]")].flatMap(
      (control) => {
        const group = control.parentElement.closest("table, [data-repeatable]");
        if (!control.checkVisibility() || groups.has(group)) return [];
        if (group) groups.add(group);
        // Figures change from move to move, and do not make it another button.
        const name = group ? `first of ${groups.size}` : (control.ariaLabel ?? control.textContent).replace(/\d+/g, "");
        control.dataset.named = `${root.localName} ${name.trim()}`;
        return control.dataset.named;
      },
    );
  });
}

/** In the page: lists each control that takes the second click of a pair, unless it is meant to be pressed quickly. */
function noteSecondClicks() {
  let last = Number.NEGATIVE_INFINITY;
  window.secondClicks = [];
  addEventListener("click", (event) => {
    // The click has had its effect by now, so its target may have left the page.
    const within = (selector) => event.composedPath().find((node) => node.matches?.(selector));
    const control = within("button:not([aria-disabled]), a, [data-pressable]");
    if (!event.isTrusted || !control || within("[data-repeatable]")) return;
    if (event.timeStamp - last < 300) window.secondClicks.push(control.textContent);
    last = event.timeStamp;
  });
}

/** Waits for what the last press has started. */
async function settle(page) {
  await sleep(4 * DELAY_MILLISECONDS);
  // A button stays busy while the question that it has asked is open.
  await page
    .locator("dialog [aria-busy=true], body:not(:has(dialog)) [aria-busy=true]")
    .first()
    .waitFor({ state: "detached" });
}

/**
 * Walks the screen that the page shows, and its dialogs, until every control has been pressed.
 * @param check Called after each double press, with the control's name.
 */
async function pressEverything(page, check) {
  const random = new Random(SEED);
  const home = page.url();
  const pressed = new Set();
  /** The controls whose dialogs still have something to press. */
  const reopen = new Set();
  let opener = "";
  await page.evaluate("secondClicks = []");
  page.on("filechooser", () => {});
  await page.route("**/*", (route) => sleep(DELAY_MILLISECONDS).then(() => route.continue()));
  await settle(page);

  for (;;) {
    const inDialog = (await page.getByRole("dialog").count()) > 0;
    const keyOf = (name) => (inDialog ? `${opener} > ${name}` : name);
    const left = (await controlsIn(page)).filter((name) => !pressed.has(keyOf(name)) || reopen.has(keyOf(name)));
    const [name] = random.shuffled(left).toSorted((a, b) => LAST.test(a) - LAST.test(b));
    if (!name && !inDialog) return pressed;
    if (!name) {
      await page.keyboard.press("Escape");
      await settle(page);
      continue;
    }

    if (!inDialog) opener = name;
    if (inDialog && left.length > 1) reopen.add(opener);
    else reopen.delete(opener);
    pressed.add(keyOf(name));
    const control = page.locator(`[data-named=${JSON.stringify(name)}]`).last();
    await pressTwice(control, random.shuffled(["mouse", "touch"])[0]);
    await settle(page);

    expect(await page.evaluate("secondClicks"), keyOf(name)).toEqual([]);
    const errors = await page.locator("[role=alert][class*=error]").allInnerTexts();
    expect(
      errors.filter((text) => !TRUE_ERRORS.test(text)),
      keyOf(name),
    ).toEqual([]);
    await check(keyOf(name));
    if (page.url() !== home) {
      await page.goto(home);
      await settle(page);
    }
  }
}

/** How many moves people have made in the games that a page keeps. */
function movesIn(saves) {
  const byPeople = ({ turns, seats }) => turns.filter(({ before }) => !seats[before.mover].bot);
  const turnsOf = (save) => (save.includes("marbles") ? parseMarbles(save).turns : byPeople(parseWords(save)));
  return saves.flatMap(turnsOf).length;
}

/** A double press makes one game or one move at most, and loses no game but by deleting it. */
async function keptGamesCheck(page) {
  let before = await keptSaves(page);
  return async (name) => {
    const after = await keptSaves(page);
    const made = after.length - before.length;
    expect(name.includes("Delete this game") ? [-1] : [0, 1], name).toContain(made);
    if (made === 0 && !MANY_MOVES.test(name)) expect([0, 1], name).toContain(movesIn(after) - movesIn(before));
    before = after;
  };
}

async function goOn(page, route, heading) {
  await page.goto(`./#${route}`);
  if (heading) await page.getByRole("heading", { name: heading }).first().waitFor();
}

async function openMarbles(page, moves, screen = "") {
  await goOn(page, linkTo(moves));
  await page.waitForURL(/\/game\//);
  if (screen) await page.goto(page.url() + screen);
}

const SCREENS = {
  home: async (page) => {
    await openMarbles(page, [16]);
    await goOn(page, "/", "Your games");
  },
  backup: (page) => goOn(page, "/backup"),
  about: async (page) => {
    await goOn(page, "/about", "About");
    // The button shows only once the browser has offered to install the app.
    await page.evaluate('dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt() {} }))');
  },
  "the start of Marbles": (page) => goOn(page, "/marbles"),
  "the lesson": (page) => goOn(page, "/marbles/learn"),
  "a game of Marbles": (page) => openMarbles(page, [16]),
  "the end of Marbles": (page) => openMarbles(page, BEST_MOVES),
  "a review of Marbles": (page) => openMarbles(page, [0, 0, 0, 0, 0, 0], "/review"),
  "the computer playing Marbles": (page) => openMarbles(page, [], "/solver"),
  "the marks of a class": async (page) => {
    await goOn(page, "/marbles/mark");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a folder").click()]);
    await chooser.setFiles(CLASS_FOLDER);
    await button(page, "Spreadsheet").waitFor();
  },
  "the set-up of Words": (page) => goOn(page, "/words"),
  "the word lists": (page) => goOn(page, "/words/lists"),
  "the Study tab": (page) => goOn(page, "/words/study"),
  "the word search": async (page) => {
    await goOn(page, "/words/search");
    await page.getByLabel("Pattern").fill("c?t*");
    await button(page, "Next page").waitFor();
  },
  progress: async (page) => {
    await goOn(page, "/words/progress");
    await page.locator("main button").first().waitFor();
  },
  "a quiz": async (page) => {
    await goOn(page, "/words/quiz/en/twos");
    await page.getByLabel(/^Word 1 of/).waitFor();
  },
  "a daily puzzle of Words": async (page) => {
    await goOn(page, "/words/daily/en/2027-01-01");
    await button(page, "Hint").waitFor();
  },
  "a match": (page) => goOn(page, "/words/match"),
  "the analysis board": async (page) => {
    await goOn(page, "/words/analysis");
    await page.getByLabel("Rack").first().fill("AEINRST");
  },
  "a game of Words": async (page) => {
    await goOn(page, "/words");
    await open(page, dealt(["AEINRST", "BCDEFGO"], undefined, { ...PRESETS.english, challenge: "5" }));
    await typeMove(page, "8H RAIN");
    await page.getByLabel("Type a move").blur();
  },
  "a review of Words": async (page) => {
    await goOn(page, "/words");
    await button(page, "Open a game").click();
    await upload(button(page, "Choose a file"), "opening.gcg", RECORD);
    await page.getByRole("grid").waitFor();
  },
};

// The longest test starts first, and the others run beside it.
test.concurrent("a game by link, from its form through the lobby and the table to its end", async (context) => {
  const network = new Network();
  network.delay = DELAY_MILLISECONDS;
  const ada = await Device.open(`${inject("appUrl")}#/online`, { ...OPTIONS, test: context }, network);
  const tickets = () => ada.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".ticket.")));
  await ada.page.getByLabel("Your name").fill("Ada");
  await pressEverything(ada.page, async (name) => expect((await tickets()).length, name).toBeLessThanOrEqual(1));
  const [ticket] = await tickets();
  await goOn(ada.page, `/online/${ticket.split(".")[2]}`, "Waiting for players");

  const table = ada.page.url();
  let turns = 0;
  const pressed = await pressEverything(ada.page, async (name) => {
    // The computer may answer, and a press that crosses its move is rightly refused.
    await settle(ada.page);
    const { seat, view } = ada.state;
    const own = view?.entries.filter((entry) => entry.seat === seat && entry.kind !== "left-over").length ?? 0;
    expect(seat, name).not.toBeNull();
    expect(await tickets(), name).toContain(ticket);
    // A rematch is another game, with a score sheet of its own.
    if (!ada.page.url().startsWith(table)) return;
    expect(own - turns, name).toBeLessThanOrEqual(1);
    turns = own;
  });
  expect([...pressed]).toEqual(expect.arrayContaining(["main Pass > dialog Pass", "main Finish", "main Review"]));
});

test.concurrent.for(Object.entries(SCREENS))("%s", async ([, reach], context) => {
  const page = await visit("/", { ...OPTIONS, test: context });
  await reach(page);
  await settle(page);
  const pressed = await pressEverything(page, await keptGamesCheck(page));
  expect(pressed.size).toBeGreaterThan(0);
  expect(pressed).not.toContain("main Go to the home screen");
});
