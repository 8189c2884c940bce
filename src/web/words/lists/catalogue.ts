// Which word lists this browser can use, and how to get each.
import { useEffect, useState } from "react";
import { asFault } from "../../../core/errors.ts";
import type { Translate } from "../../../messages/translator.ts";
import { builtInListFor, fullListFor, isBuiltIn, usualList } from "../../../words/lexicon/known-lists.ts";
import { Lexicon, type NamedList } from "../../../words/lexicon/lexicon.ts";
import { useStore } from "../../platform/use-store.ts";
import { WordsAppError } from "../errors.ts";
import { BUILT_IN_URLS } from "./built-in.ts";
import { downloadList, fetchAndKeep, type OnProgress } from "./download.ts";
import { ownLists } from "./own-lists.ts";

export interface List {
  readonly name: string;
  /** `served`: installed where `plansza serve` runs. `own`: imported into this browser. */
  readonly source: "builtIn" | "served" | "own";
}

const BUILT_IN: readonly List[] = Object.keys(BUILT_IN_URLS).map((name) => ({ name, source: "builtIn" }));

/** Of two lists with one name, the player's own comes first. */
async function findLists(): Promise<readonly List[]> {
  const [own, served] = await Promise.all([ownLists.names(), servedNames()]);
  return [
    ...BUILT_IN,
    ...own.map((name): List => ({ name, source: "own" })),
    ...served.map((name): List => ({ name, source: "served" })),
  ];
}

/** The lists: at first the built-in ones, and then all. */
export function useLists(): readonly List[] {
  const [lists, setLists] = useState(BUILT_IN);
  const revision = useStore(ownLists.revision);
  useEffect(() => {
    void findLists().then((found) => revision === ownLists.revision.value && setLists(found));
  }, [revision]);
  return lists;
}

/** False for what `useLists` gives while it is still looking. */
export function isComplete(lists: readonly List[]): boolean {
  return lists !== BUILT_IN;
}

/** The list of this name or, failing that, the one that suits the letters. There may be none. */
export function chooseList(lists: readonly List[], letters: readonly string[], name?: string): List | undefined {
  const named = (name?: string): List | undefined => lists.find((list) => list.name === name);
  const names = lists.map((list) => list.name);
  return named(name?.toLowerCase()) ?? named(usualList(letters, names));
}

/** As `chooseList`, but it asks after the other lists only if one of them could be the choice. */
export async function findList(letters: readonly string[], name?: string): Promise<List | undefined> {
  const builtIn = chooseList(BUILT_IN, letters, name);
  return builtIn && (name ? builtIn.name === name : !fullListFor(builtIn.name))
    ? builtIn
    : chooseList(await findLists(), letters, name);
}

export function listOptions(t: Translate, lists: readonly List[]): { value: string; label: string }[] {
  return [...new Set(lists.map(({ name }) => name))].map((value) => ({ value, label: describeList(t, value) }));
}

export function describeList(t: Translate, name: string): string {
  return isBuiltIn(name) ? t(`wordsApp.lists.names.${name}`) : name;
}

/** Says that a list is not here, and which is used instead, if any. */
export function describeStandIn(t: Translate, recorded: string, used?: string): string {
  return used
    ? t("wordsApp.lists.replaced", { recorded, name: describeList(t, used) })
    : t("wordsApp.lists.missing", { recorded });
}

export async function loadList({ name, source }: List, onProgress?: OnProgress): Promise<Lexicon> {
  const url = isBuiltIn(name) ? BUILT_IN_URLS[name].whole : `lexicons/${encodeURIComponent(name)}.lexicon`;
  return lexiconOf(name, source === "own" ? await ownLists.get(name) : await downloadList(name, url, onProgress));
}

export async function loadNamedList(list: List, onProgress?: OnProgress): Promise<NamedList> {
  return { name: list.name, lexicon: await loadList(list, onProgress) };
}

/** The commonest words of the language that has these letters, which the lower levels keep to. */
export async function loadEveryday(letters: readonly string[]): Promise<Lexicon | undefined> {
  const name = builtInListFor(letters);
  return name ? lexiconOf(name, await downloadList(name, BUILT_IN_URLS[name].everyday)) : undefined;
}

function lexiconOf(name: string, bytes: Uint8Array = new Uint8Array()): Lexicon {
  try {
    return Lexicon.fromBytes(bytes);
  } catch (error) {
    throw asFault(error).code === "graph.damaged" ? new WordsAppError("list-damaged", { name }) : error;
  }
}

/** With no server, or no network, there are none. */
async function servedNames(): Promise<string[]> {
  const names: unknown = await fetchAndKeep("lexicons/index.json")
    .then((response) => response.json())
    .catch(() => []);
  return Array.isArray(names) ? names.map(String) : [];
}
