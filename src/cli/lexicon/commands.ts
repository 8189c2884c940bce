// The `lexicon` commands. Each loads its code only when it runs.
import type { Command } from "commander";
import { SJP } from "../../words/lexicon/known-lists.ts";
import type { WordQuery } from "../../words/lexicon/search/query.ts";
import type { Context } from "../context.ts";
import { opensMenu } from "../flags.ts";
import { addSearchFlags } from "./search-flags.ts";

export function addLexiconCommands(program: Command, context: Context): void {
  const { t } = context;
  const lexicon = program.command("lexicon").description(t("lexicon.usage.about"));

  lexicon
    .command("list")
    .description(t("lexicon.usage.list"))
    .action(async () => (await import("./look-up.ts")).showLists(context));

  lexicon
    .command("check <name> <word...>")
    .description(t("lexicon.usage.check"))
    .action(async (name: string, words: string[]) => (await import("./look-up.ts")).checkWords(context, name, words));

  lexicon
    .command("define <name> <word...>")
    .description(t("lookup.usage.define"))
    .option("--json", t("usage.json"))
    .action(async (name: string, words: string[], { json }: { json?: true }) =>
      (await import("./define.ts")).defineWords(context, name, words, json),
    );

  addSearchFlags(lexicon.command("search <name>").description(t("lookup.usage.search")), t)
    .option("--json", t("usage.json"))
    .action(async (name: string, flags: WordQuery) => (await import("./search.ts")).searchWords(context, name, flags));

  lexicon
    .command("words <name>")
    .description(t("lexicon.usage.words"))
    .action(async (name: string) => (await import("./look-up.ts")).printWords(context, name));

  lexicon
    .command("add <name> <file>")
    .description(t("lexicon.usage.add"))
    .option("--tiles <name|file>", t("lexicon.usage.tiles"))
    .action(async (name: string, file: string, { tiles }: { tiles?: string }) => {
      const [{ addList }, { openTiles }] = await Promise.all([import("./manage.ts"), import("../words/equipment.ts")]);
      await addList(context, name, file, tiles === undefined ? undefined : await openTiles(tiles));
    });

  lexicon
    .command("get")
    .description(t("lexicon.usage.get"))
    .command(SJP)
    .allowExcessArguments(false)
    .description(t("lexicon.usage.sjp"))
    .action(async () => (await import("./manage.ts")).getSjp(context));

  lexicon
    .command("remove <name>")
    .description(t("lexicon.usage.remove"))
    .action(async (name: string) => (await import("./manage.ts")).removeList(context, name));

  opensMenu(lexicon, async () => (await import("./menu.ts")).lexiconMenu(context));
}
