// The marks in words, as the terminal, the spreadsheet, the page and the browser app all show them.
import type { NamedGame } from "../../marbles/marking/games.ts";
import { type Entry, longestRun, type Marks, percentOfPar, type RankedEntry } from "../../marbles/marking/marks.ts";
import { faultOf, type Result } from "../../marbles/marking/result.ts";
import type { Language } from "../language.ts";
import { decimals } from "../numbers.ts";
import { describeFault, type Translate } from "../phrasebook.ts";

/** One thing that went wrong in an entry, with all the games in which it did. */
export interface Note {
  readonly games: string;
  readonly reason: string;
  /** What the program printed in the first of those games. */
  readonly output?: string;
}

export class MarksDescriber {
  /** The entries from the best down. */
  readonly ranked: readonly RankedEntry[];
  /** The solver's own games, as one more row of the table. */
  readonly par: Entry;
  /** Whether any program was run. */
  readonly isTimed: boolean;

  constructor(
    readonly marks: Marks,
    readonly t: Translate,
    readonly language: Language,
  ) {
    this.ranked = marks.entries.toSorted((a, b) => a.rank - b.rank);
    this.par = {
      name: t("marking.table.par"),
      results: marks.games.map(({ par: { score, moves } }) => ({ status: "ok", score, seconds: null, moves })),
    };
    this.isTimed = marks.entries.some((entry) => longestRun(entry) !== null);
  }

  /** A score, with a star if the game is unfinished, or else one word for why there is none. */
  cell({ score, status }: Result): string {
    return score === null ? this.t(`marking.status.${status}`) : `${score}${status === "unfinished" ? "*" : ""}`;
  }

  /** The headings of the columns that sum an entry up. Moves files take no time, so they have no column for it. */
  summaryHeadings(): string[] {
    const keys = ["total", "percent", "longest"] as const;
    return keys.slice(0, this.isTimed ? 3 : 2).map((key) => this.t(`marking.table.${key}`));
  }

  /** The cells under those headings. */
  summary(entry: RankedEntry): string[] {
    const cells = [String(entry.total), entry.percent === null ? "–" : `${entry.percent}%`];
    return this.isTimed ? [...cells, this.seconds(longestRun(entry))] : cells;
  }

  seconds(seconds: number | null): string {
    return seconds === null ? "" : this.t("marking.table.seconds", { seconds: decimals(seconds, 2, this.language) });
  }

  /** A result in full, such as `33 points · 50% of par · 1.20 s`. */
  details({ score, status, seconds }: Result, par: number): string {
    const percent = percentOfPar(score, par);
    return [
      score === null ? this.t(`marking.status.${status}`) : this.t("common.points", { count: score }),
      percent === null ? "" : this.t("marking.table.ofPar", { percent }),
      this.seconds(seconds),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  reason(result: Result): string {
    const fault = faultOf(result);
    if (!fault) return "";
    // The limit on time is the one fact that may have a fraction, which Polish writes with a comma.
    if (result.status !== "timeout") return describeFault(fault, this.t);
    return this.t("marking.errors.timeout", { limit: fault.facts.limit.toLocaleString(this.language) });
  }

  /** The entries that have any notes, in the order of their names. */
  notedEntries(): { name: string; notes: Note[] }[] {
    const entries = this.marks.entries.map((entry) => ({ name: entry.name, notes: this.notes(entry) }));
    return entries.filter(({ notes }) => notes.length > 0);
  }

  /** A program that fails in the same way on ten games gets one note, and not ten. */
  notes({ results }: Entry): Note[] {
    const { games } = this.marks;
    const groups = new Map<string, { games: NamedGame[]; output?: string }>();
    for (const [index, result] of results.entries()) {
      const reason = this.reason(result);
      if (reason === "") continue;
      const group = groups.get(reason) ?? { games: [], output: result.output };
      group.games.push(games[index]);
      groups.set(reason, group);
    }
    return Array.from(groups, ([reason, group]) => {
      const isAll = games.length > 1 && group.games.length === games.length;
      const names = isAll ? this.t("marking.table.allGames") : group.games.map(({ name }) => name).join(", ");
      return { games: names, reason, output: group.output };
    });
  }
}
