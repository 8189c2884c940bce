// What words mean, for `lexicon define`, for a game and for whatever else shows a word.
import { describeMeanings, describeSources } from "../../messages/describe-meanings.ts";
import { dictionaryFor } from "../../node/lexicons/built-in.ts";
import { spellFor } from "../../words/lexicon/known-lists.ts";
import type { NamedList } from "../../words/lexicon/lexicon.ts";
import type { Definition } from "../../words/lexicon/meanings/meaning.ts";
import type { Context } from "../context.ts";
import { jsonLine, printable } from "../terminal/text.ts";
import { storeOf } from "../words/word-list.ts";

/** As with `lexicon check`, the status is 1 if the list lacks any of the words. */
export async function defineWords(context: Context, name: string, words: string[], json = false): Promise<void> {
  const definitions = await define({ name, lexicon: await storeOf(context).load(name) }, words);
  if (json) context.out.print(jsonLine({ words: definitions }));
  else showDefinitions(context, definitions);
  if (definitions.some(({ valid }) => !valid)) context.exitStatus = 1;
}

export async function define({ name, lexicon }: NamedList, typed: readonly string[]): Promise<Definition[]> {
  const dictionary = await dictionaryFor(lexicon.alphabet, name);
  return typed.map((word) => lexicon.define(spellFor(name, lexicon.alphabet, word), dictionary));
}

export function showDefinitions(context: Context, definitions: readonly Definition[]): void {
  const { out, t } = context;
  for (const definition of definitions) {
    const { word, valid, link } = definition;
    out.print((valid ? out.paint.bold : out.paint.red)(printable(word)));
    sayMeanings(context, definition);
    if (link) out.print(`  ${out.paint.cyan(link)}`);
  }
  const sources = describeSources(t, definitions);
  if (sources) out.say(out.paint.dim(sources));
}

/** A line for each of a word's meanings, to stand under the word. */
export function sayMeanings({ out, t }: Context, definition: Definition): void {
  for (const line of describeMeanings(t, definition)) out.say(`  ${printable(line)}`);
}

/** A word and its first meaning, as an aside. That a word is its own base form is not worth saying. */
export async function sayFirstMeaning(context: Context, list: NamedList, word: string, indent: string): Promise<void> {
  const { out, t } = context;
  const [found] = await define(list, [word]);
  const [first] = found.meanings;
  if (!first || (first.text === undefined && first.base === found.word)) return;
  out.say(out.paint.dim(`${indent}${found.word}: ${printable(describeMeanings(t, found)[0])}`));
}
