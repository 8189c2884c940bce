import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { faultOf } from "../../core/testing/faults.ts";
import { isAlive } from "../testing/processes.ts";
import { onLinux } from "../testing/systems.ts";
import { Program } from "./program.ts";
import { splitCommand } from "./split-command.ts";

describe("a command line", () => {
  test.each([
    ["  python3   bot.py ", ["python3", "bot.py"]],
    [`"./my bot" --in="a b" '' "it's"`, ["./my bot", "--in=a b", "", "it's"]],
    ["C:\\bots\\a.exe $HOME * a;b '>'", ["C:\\bots\\a.exe", "$HOME", "*", "a;b", ">"]],
  ])("%s is split", (line, words) => expect(splitCommand(line)).toEqual(words));

  test.each([
    [" ", "no-command"],
    ["a 'b", "open-quote"],
    ["./a.out <{game}", "needs-shell"],
    ["./a.out 2>log", "needs-shell"],
    ["make && ./a.out", "needs-shell"],
  ])("%j is refused", (line, fault) => expect(faultOf(() => splitCommand(line)).code).toBe(`programs.${fault}`));
});

test("a program that is not there is a fault", () =>
  expect(Program.start(["./no-such-program"])).rejects.toMatchObject({ code: "programs.not-found" }));

test("a program answers over its pipes", async () => {
  const program = await Program.start([process.execPath, "-e", "process.stdin.pipe(process.stdout)"]);
  const [stdin, stdout] = program.pipes;
  stdin.end("ping");
  expect(String(await once(stdout, "data"))).toBe("ping");
  expect(await program.ended).toMatchObject({ status: 0, signal: null });
});

test.skipIf(!onLinux).each([
  ["stays in the group", "{ env: {} }", "ended"],
  ["leaves the session and holds the pipes", '{ detached: true, stdio: "inherit" }', "ended"],
  ["leaves the session and drops its environment", "{ detached: true, env: {} }", "stopped"],
])("a child that %s dies with its parent", async (_, options, end) => {
  const script = `
    const child = child_process.spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], ${options});
    console.log(String(child.pid));
    process.stdin.on("data", () => process.exit());`;
  const program = await Program.start([process.execPath, "-e", script]);
  const [stdin, stdout] = program.pipes;
  const pid = Number(await once(stdout, "data"));
  expect(isAlive(pid)).toBe(true);
  if (end === "ended") stdin.write("\n");
  await (end === "ended" ? program.ended : program.stop());
  expect(isAlive(pid)).toBe(false);
});
