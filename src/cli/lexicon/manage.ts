// The commands that install and remove word lists. A list is built in full before anything is written.
import { describeImport } from "../../messages/describe-list.ts";
import { MEGABYTE } from "../../node/files.ts";
import { downloadSjp, sjpPage } from "../../node/lexicons/sjp.ts";
import { installableName, readWordList } from "../../node/lexicons/store.ts";
import { BUILT_IN_LISTS, SJP } from "../../words/lexicon/known-lists.ts";
import { languageOfBuiltInTiles } from "../../words/lexicon/languages.ts";
import type { CompiledList, WordList } from "../../words/lexicon/word-list.ts";
import type { TileSet } from "../../words/rules/tile-set.ts";
import type { Context } from "../context.ts";
import { withProgress } from "../terminal/progress.ts";
import { storeOf } from "../words/word-list.ts";

export async function addList(context: Context, name: string, file: string, tiles?: TileSet): Promise<void> {
  const key = installableName(name);
  await install(context, key, await readWordList(file, (list) => compile(context, list, tiles?.letters)));
}

export async function getSjp(context: Context): Promise<void> {
  const list = await context.keyboard.interruptible((signal) => download(context, signal));
  await install(context, SJP, compile(context, list, BUILT_IN_LISTS.pl));
  context.out.say(context.t("lexicon.sjpCredit"));
}

export async function removeList(context: Context, name: string): Promise<void> {
  await storeOf(context).remove(name);
  context.out.say(context.t("lexicon.removed", { name }));
}

/** A built list, and the tiles that a game must be given for it, if they are no game's default. */
type BuiltList = CompiledList & { readonly tiles?: string };

/** Builds a list for these letters or, given none, for the built-in language that its words show. */
export function compile({ err, t }: Context, list: WordList, alphabet?: readonly string[]): BuiltList {
  if (err.isTerminal) err.say(t("lexicon.building"));
  const letters = alphabet ?? list.bestAlphabet();
  const language = languageOfBuiltInTiles(letters);
  return { ...list.compile(letters), tiles: language?.builtInList ? undefined : language?.tiles.name };
}

/** Stores a list, and accounts for all that was left out of it. */
export async function install(context: Context, name: string, built: BuiltList): Promise<void> {
  const { out, t } = context;
  const { lexicon, tiles } = built;
  const store = storeOf(context);
  const outcome = store.has(name) ? "lexicon.replaced" : "lexicon.added";
  await store.install(name, lexicon);

  out.say(t(outcome, { name, size: t("lexicon.size", { count: lexicon.size }) }));
  for (const sentence of describeImport(t, built)) out.say(sentence);
  if (name === SJP) out.say(t("lexicon.nowDefault"));
  else out.say(tiles ? t("lexicon.howToUseWith", { name, tiles }) : t("lexicon.howToUse", { name }));
}

function download(context: Context, signal: AbortSignal): Promise<WordList> {
  const { err, host, t } = context;
  const address = sjpPage(host.env);
  err.say(t("lexicon.downloading", { address }));
  return withProgress(err, (show) =>
    downloadSjp(address, {
      signal,
      onProgress: (received, total) => show(total ? received / total : 0, describeProgress(context, received, total)),
    }),
  );
}

function describeProgress({ t }: Context, received: number, total?: number): string {
  if (total === undefined) return t("lexicon.megabytes", { received: inMegabytes(received) });
  return t("lexicon.megabytesOf", { received: inMegabytes(received), total: inMegabytes(total) });
}

function inMegabytes(bytes: number): number {
  return Number((bytes / MEGABYTE).toFixed(1));
}
