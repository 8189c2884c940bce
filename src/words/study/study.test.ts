import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { faultOf } from "../../core/testing/faults.ts";
import { withStep } from "./daily.ts";
import { answered, GRADES, isRemoved, keyOf, newExercise, removed } from "./exercise.ts";
import { Study } from "./study.ts";
import { makeStudyFile, parseStudyFile } from "./study-file.ts";

/** It never changes: every later release must open it. */
const FROZEN = readFileSync(new URL("testing/study-1.json", import.meta.url), "utf8");
const DAY = 86_400_000;
const cardOf = (letters) => ({ kind: "card", list: "en", letters, words: [letters] });

test("study data of version 1 opens whole, and is written back the same", () => {
  const study = parseStudyFile(FROZEN);
  expect(study.dueBy(Number.POSITIVE_INFINITY).map(({ kind, answers }) => [kind, answers.length])).toEqual([
    ["puzzle", 0],
    ["card", 2],
  ]);
  expect(JSON.parse(makeStudyFile(study))).toEqual(JSON.parse(FROZEN));
  expect(parseStudyFile(FROZEN.normalize("NFD")).exercises).toEqual(study.exercises);
});

test.each([
  ["a cut file", FROZEN.slice(0, FROZEN.length / 2), "damaged"],
  ["a card with control codes", FROZEN.replace('"CAT"', '"\\u001b[2J"'), "damaged"],
  ["answers out of order", FROZEN.replace("1766836805000", "1866836805000"), "damaged"],
  ["a later version", JSON.stringify({ ...JSON.parse(FROZEN), version: 2 }), "newer"],
  ["a game's save", '{"format":"plansza-words","version":1}', "foreign"],
])("%s is refused", (_, text, fault) => {
  expect(faultOf(() => parseStudyFile(text)).code).toBe(`study.${fault}`);
});

test("a card that is known comes back the next day, then ever later, and soon after a lapse", () => {
  let exercise = newExercise(cardOf("AT"), 0);
  const daysAfter = (grade) => {
    const now = exercise.due;
    exercise = answered(exercise, grade, now);
    return Math.round((exercise.due - now) / DAY);
  };
  const [first, second, third, lapse] = ["right", "right", "right", "wrong"].map(daysAfter);
  expect([first, second > 2, third > 2 * second, lapse < second]).toEqual([1, true, true, true]);
});

test("two devices end with the same study, whoever imports first, and with every answer", () => {
  const action = fc.tuple(fc.nat(1), fc.constantFrom("AT", "TO"), fc.constantFrom(...GRADES, "remove", "hint", "sync"));
  const sorted = (study) => [study.exercises.sort((a, b) => keyOf(a).localeCompare(keyOf(b))), study.dailies];
  const viaFile = (study) => parseStudyFile(makeStudyFile(study));
  fc.assert(
    fc.property(fc.array(action, { maxLength: 20, size: "max" }), (actions) => {
      const devices = [Study.EMPTY, Study.EMPTY];
      for (const [step, [device, letters, what]] of actions.entries()) {
        const [study, now] = [devices[device], ((step + 1) * DAY) / 2];
        const exercise = study.find(cardOf(letters)) ?? newExercise(cardOf(letters), now);
        if (what === "sync") devices[device] = study.with(viaFile(devices[1 - device]));
        else if (what === "hint")
          devices[device] = study.with({ dailies: [withStep(study.daily("2027-01-31", "en"), what, now)] });
        else
          devices[device] = study.with({
            exercises: [what === "remove" ? removed(exercise, now) : answered(exercise, what, now)],
          });
      }

      const both = devices[0].with(viaFile(devices[1]));
      expect(sorted(devices[1].with(viaFile(devices[0])))).toEqual(sorted(both));
      expect(both.with(viaFile(devices[1])).changesSince(both)).toEqual({ exercises: 0, results: 0, dailies: 0 });
      const count = (kinds) => actions.filter(([, , what]) => kinds.includes(what)).length;
      expect(both.exercises.flatMap(({ answers }) => answers)).toHaveLength(count(GRADES));
      expect(both.daily("2027-01-31", "en").steps).toHaveLength(count(["hint"]));
      for (const letters of ["AT", "TO"]) {
        const own = actions.filter((action) => action[1] === letters && [...GRADES, "remove"].includes(action[2]));
        if (own.length > 0) expect(isRemoved(both.find(cardOf(letters)))).toBe(own.at(-1)[2] === "remove");
      }
    }),
  );
});
