// The programs here are shell scripts, which start in a few milliseconds even on a busy machine.
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { makeSetup } from "../../marbles/notation.ts";
import { SAMPLE } from "../../marbles/testing/games.ts";
import { isAlive } from "../../node/testing/processes.ts";
import { onLinux, onWindows } from "../../node/testing/systems.ts";
import { Sandbox } from "../testing/sandbox.ts";

const BEST = "16 7 18 7 10 11";
const LONG = { timeout: 30_000 };

/** A folder with the sample game under each of `games`, and `files` under `class/`. */
class Classroom extends Sandbox {
  constructor(files, games = ["a"]) {
    super();
    this.env.PATH = process.env.PATH;
    for (const name of games) this.add(`games/${name}.txt`, makeSetup(SAMPLE));
    for (const [path, text] of Object.entries(files)) this.add(`class/${path}`, text);
  }

  add(path, text) {
    mkdirSync(dirname(this.path(path)), { recursive: true });
    this.write(path, text);
  }

  args(...flags) {
    return ["marbles", "mark", this.path("games"), this.path("class/*"), ...flags];
  }

  /** Each entry's statuses or, where it has them, scores. */
  async outcomes(...flags) {
    const { status, out } = await this.run(this.args("--json", ...flags));
    expect(status).toBe(0);
    const outcome = ({ status, score }) => (status === "ok" ? score : status);
    return Object.fromEntries(JSON.parse(out).entries.map(({ name, results }) => [name, results.map(outcome).join()]));
  }
}

test("suite writes the same set again, and never over another", async () => {
  const box = new Sandbox();
  const suite = (seed) =>
    box.run(["marbles", "suite", "-o", box.path("g"), "--count=2", "--pool=9..4", "--seed", seed]);
  expect([(await suite("1")).status, (await suite("1")).status]).toEqual([0, 0]);
  expect(readdirSync(box.path("g")).map((name) => box.read(`g/${name}`).split("\n")[1].length)).toEqual([4, 9]);
  expect(await suite("2")).toMatchObject({ status: 1, err: expect.stringContaining("from another set") });
});

describe("moves files", () => {
  const files = { "Żaneta K/A.OUT": `${BEST}\r\n`, "=cmd()/a.txt": "16 7", "007/a.txt": "16 99", "list.xlsx": "" };

  test("give JSON with the same fields in both languages", async () => {
    const box = new Classroom(files);
    const { status, out, err } = await box.run(box.args("--json", "--lang", "pl"));
    const result = (status, score) => [{ game: "a", status, score, seconds: null }];
    expect(JSON.parse(out)).toEqual({
      games: [{ name: "a", par: 66, bound: 66 }],
      entries: [
        { name: "=cmd()", total: 0, rank: 2, results: result("unfinished", 0) },
        { name: "007", total: 0, rank: 2, results: result("illegal", null) },
        { name: "Żaneta K", total: 66, rank: 1, results: result("ok", 66) },
      ],
    });
    expect([status, err]).toEqual([0, `Pominięto, bo to nie jest folder: ${box.path("class/list.xlsx")}\n`]);
  });

  test("give a table, and a CSV for a Polish Excel", async () => {
    const box = new Classroom(files);
    expect((await box.run(box.args())).out).toMatchInlineSnapshot(`
      "Rank  Entry     Total  % of par        a
         1  Żaneta K     66      100%       66
         2  =cmd()        0        0%       0*
         2  007           0        0%  illegal
            Par          66                 66

      A star marks a game that was left unfinished. A game with no score counts as 0.

      =cmd()
        a: The moves stop before the game is over.
      007
        a: a.txt: Move 2 is illegal: 99 is outside the range from 0 to 18.
      "
    `);
    await box.run(box.args("--lang", "pl", "--csv", box.path("marks.csv")));
    expect(box.read("marks.csv").split("\r\n")).toEqual([
      "\uFEFFPraca;Miejsce;Razem;% wzoru;a: punkty;Uwagi",
      "'=cmd();2;0;0;0;a: Ruchy urywają się przed końcem gry.",
      "'007;2;0;0;błąd;a: a.txt: Ruch nr 2 jest niedozwolony: 99 nie mieści się w zakresie od 0 do 18.",
      "Żaneta K;1;66;100;66;",
      "Wzór;;66;100;66;",
      "",
    ]);
  });

  test.skipIf(onWindows)("keep names as text in a terminal and in the page", async () => {
    const box = new Classroom({ "<img src=x>\x1b[2J/a.txt": "</script><b>" });
    const { out } = await box.run(box.args("--html", box.path("marks.html")));
    expect(out).toContain("<img src=x>\\u001b[2J");
    expect(box.read("marks.html").match(/<img|<b>”|<\/script>/g)).toEqual(["</script>", "</script>"]);
  });

  test("are never run, whatever an entry asks for", async () => {
    const box = new Classroom({ "ala/run.txt": `echo ${BEST}` });
    expect(await box.outcomes()).toEqual({ ala: "missing" });
  });
});

describe.skipIf(onWindows)("programs", () => {
  const scripts = (texts) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [`${name}/s`, text]));

  test("of each habit get their own copy of the game", async () => {
    const answer = `test "$board" = ${SAMPLE.board} && echo ${BEST}`;
    const box = new Classroom(
      {
        "arguments/s": `read board < "$1"; ${answer} > "$2"; echo spoilt > "$1"`,
        "menu/RUN.TXT": "sh s\r\n1\\n{game}\\n{moves}\r\n",
        "menu/s": `read choice; read game; read moves; read board < "$game"; ${answer} > "$moves"`,
        "streams/unpacked/run.txt": "sh 'my solver'",
        "streams/unpacked/my solver": `printf "Board: "; read board < /dev/stdin; ${answer}`,
      },
      ["a", "b c"],
    );
    const outcomes = await box.outcomes("--run", "sh s {game} {moves}");
    expect(outcomes).toEqual({ arguments: "66,66", menu: "66,66", streams: "66,66" });
  });

  test("that misbehave cost only their own results", async () => {
    const box = new Classroom({
      ...scripts({
        chatters: `head -c 5000000 /dev/zero >&2; echo ${BEST}`,
        fails: `echo ${BEST}; echo Out of memory >&2; exit 3`,
        floods: "yes",
        killed: "kill -KILL $$",
        "leaves a child": `sleep 60 & echo ${BEST}`,
        rubbish: "echo lorem ipsum",
        silent: "",
      }),
      "not there/run.txt": "./solver",
      "wants a shell/run.txt": "./solver < {game}",
    });
    expect(await box.outcomes("--run", "sh s")).toEqual({
      chatters: "66",
      fails: "crashed",
      floods: "illegal",
      killed: "crashed",
      "leaves a child": "66",
      "not there": "crashed",
      rubbish: "illegal",
      silent: "missing",
      "wants a shell": "crashed",
    });
    expect((await box.run(box.args("--run", "sh s"))).out).toContain("status 3. Its last output: Out of memory");
  });

  test.skipIf(!onLinux)("leave no child behind, even one that detaches and wipes its environment", async () => {
    const child = "env -i setsid sh -c 'echo $$ > pid; exec sleep 60' & while ! test -s pid; do :; done";
    const box = new Classroom(scripts({ ala: `${child}; echo ${BEST}` }));
    expect(await box.outcomes("--run", "sh s")).toEqual({ ala: "66" });
    expect(isAlive(Number(box.read("class/ala/pid")))).toBe(false);
  });

  test("are stopped at the limit, and only a menu keeps the moves that it wrote", async () => {
    const box = new Classroom(scripts({ hangs: "sleep 60" }));
    expect(await box.outcomes("--run", "sh s", "--time", "0,1")).toEqual({ hangs: "timeout" });
    box.add("class/hangs/s", `read moves; echo ${BEST} > "$moves"; read more || exit 1`);
    expect(await box.outcomes("--run", "sh s", "--answers", "{moves}")).toEqual({ hangs: "66" });
  });

  test("start inside the wrapper, even with a command of their own", async () => {
    const box = new Classroom({ "ala/run.txt": "printenv MOVES" });
    box.env.PLANSZA_WRAPPER = `env "MOVES=${BEST}"`;
    expect(await box.outcomes("--run", "false")).toEqual({ ala: "66" });
  });
});

describe.skipIf(!onLinux)("an interrupted marking", () => {
  // It logs each run in its own folder, and its third run waits with a detached child.
  const SOLVER = `echo run >> log; test $(wc -l < log) = 3 && { setsid sleep 60 & echo $! > ../../pid; wait; }; echo ${BEST}`;

  const classroom = () => new Classroom({ "ala/s": SOLVER }, ["a", "b", "c"]);
  const thirdRun = (box) => vi.waitUntil(() => existsSync(box.path("pid")) && box.read("pid").endsWith("\n"), LONG);

  async function interrupted() {
    const box = classroom();
    const marking = box.run(box.args("--run", "sh s"));
    await thirdRun(box);
    box.interrupt();
    await marking;
    const runsAfter = async (...flags) => {
      await box.outcomes("--run", "sh s", ...flags);
      return box.read("class/ala/log").split("\n").length - 4;
    };
    return { box, runsAfter };
  }

  test.each([
    ["SIGINT", 130],
    ["SIGKILL", null],
  ])("by %s leaves no process and no temporary folder", async (signal, expected) => {
    const box = classroom();
    box.env.TMPDIR = box.folder;
    const marker = box.start(box.args("--run", "sh s"));
    await thirdRun(box);
    marker.kill(signal);
    const [status] = await once(marker, "exit");
    expect(status).toBe(expected);
    await vi.waitUntil(() => !isAlive(Number(box.read("pid"))), LONG);
    await vi.waitUntil(() => !readdirSync(box.folder).some((name) => name.startsWith("plansza-")), LONG);
    if (signal === "SIGKILL") return;
    // Another process takes the marking up at its third game.
    await box.outcomes("--run", "sh s");
    expect(box.read("class/ala/log")).toBe("run\n".repeat(4));
  });

  test("goes on where it stopped, and once finished is forgotten", async () => {
    const { runsAfter } = await interrupted();
    expect([await runsAfter(), await runsAfter()]).toEqual([1, 4]);
  });

  test.each([
    ["a game", 2, (box) => box.add("games/a.txt", "AAB\nBA"), []],
    ["the entry", 3, (box) => box.add("class/ala/s", SOLVER.replace("run", "RUN")), []],
    ["the limit", 3, () => {}, ["--time", "20"]],
    ["the answers", 3, () => {}, ["--answers", "1"]],
  ])("runs again what a change to %s has made stale", async (_, runs, change, flags) => {
    const { box, runsAfter } = await interrupted();
    change(box);
    expect(await runsAfter(...flags)).toBe(runs);
  });
});
