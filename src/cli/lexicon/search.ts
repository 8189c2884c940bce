// Shows what a search finds: as JSON, as plain rows for a pipe, or a page at a time for a player.
import { pipeline } from "node:stream/promises";
import type { Hooks, Lexicon, NamedList } from "../../words/lexicon/lexicon.ts";
import { byFirstLetter, isTable, searchList } from "../../words/lexicon/search/list-search.ts";
import type { WordQuery } from "../../words/lexicon/search/query.ts";
import type { SearchResult } from "../../words/lexicon/search/search-result.ts";
import type { Context } from "../context.ts";
import { askYesNo } from "../questions.ts";
import { storeOf } from "../words/word-list.ts";

/** How many words a player sees before being asked whether to go on, and how many are written at a time. */
const PAGE_LENGTH = 20;
const CHUNK_LENGTH = 2000;

export async function searchWords(context: Context, name: string, flags: WordQuery & { json?: true }): Promise<void> {
  const { out, err, host, t } = context;
  const list = { name, lexicon: await storeOf(context).load(name) };
  if (!flags.json && out.isTerminal && host.stdin.isTTY) return void (await showSearch(context, list, flags));

  const found = searchList(list, flags);
  await pipeline((flags.json ? jsonOf : rowsOf)(list.lexicon, found), out.stream, { end: false });
  if (!flags.json) err.say(t("lookup.found", { count: found.size }));
}

/** Shows a search to a player, and returns how many words it found. */
export async function showSearch(context: Context, list: NamedList, query: WordQuery): Promise<number> {
  const { out, t } = context;
  const found = searchList(list, query);
  out.say(t("lookup.found", { count: found.size }));
  if (isTable(query)) {
    for (const [, words] of byFirstLetter(list.lexicon, found)) out.say(`  ${words.join(" ")}`);
    return found.size;
  }

  if (found.size > 0) out.say(out.paint.dim(t("lookup.hooksNote")));
  for (let shown = 0; shown < found.size; shown += PAGE_LENGTH) {
    if (shown > 0 && !(await askYesNo(context, t("lookup.more", { count: found.size - shown }), true))) break;
    const rows = found.slice(shown, shown + PAGE_LENGTH).map((word) => ({ word, ...list.lexicon.hooks(word) }));
    const width = Math.max(...rows.map(({ front }) => front.length));
    const hooks = (letters: string): string => out.paint.cyan(letters.toLowerCase());
    for (const { word, front, back } of rows) {
      out.print(`  ${hooks(front.padStart(width))} ${out.paint.bold(word)} ${hooks(back)}`.trimEnd());
    }
  }
  return found.size;
}

/** A word, its front hooks and its back hooks on each line, with tabs between them. */
function* rowsOf(lexicon: Lexicon, found: SearchResult): Generator<string> {
  for (const chunk of chunksOf(lexicon, found)) yield chunk.map((row) => `${Object.values(row).join("\t")}\n`).join("");
}

/** The whole result is written in pieces, as it may be of millions. */
function* jsonOf(lexicon: Lexicon, found: SearchResult): Generator<string> {
  yield '{"words":[';
  let separator = "";
  for (const chunk of chunksOf(lexicon, found)) {
    yield separator + JSON.stringify(chunk).slice(1, -1);
    separator = ",";
  }
  yield "]}\n";
}

function* chunksOf(lexicon: Lexicon, found: SearchResult): Generator<({ word: string } & Hooks)[]> {
  for (let start = 0; start < found.size; start += CHUNK_LENGTH) {
    yield found.slice(start, start + CHUNK_LENGTH).map((word) => ({ word, ...lexicon.hooks(word) }));
  }
}
