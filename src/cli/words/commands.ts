// The `words` commands. Each loads its code only when it runs.
import type { Command } from "commander";
import { addAnalysisCommands } from "../analysis/commands.ts";
import type { Context } from "../context.ts";
import { opensMenu } from "../flags.ts";
import { addReplayCommand } from "../replay/command.ts";
import { addStudyCommands } from "../study/commands.ts";
import { withPlayFlags } from "./play-flags.ts";

export function addWordsCommands(program: Command, context: Context): void {
  const { t } = context;
  const words = program.command("words").description(t("table.usage.words"));
  opensMenu(words, async () => (await import("./menu.ts")).wordsMenu(context, words.opts()));

  withPlayFlags(words.command("play").description(t("table.usage.play")), context)
    .argument("[save]", t("table.usage.file"))
    .action(async (file, flags) => (await import("./menu.ts")).playCommand(context, file, flags));
  addStudyCommands(words, context);
  addReplayCommand(words, context);
  addAnalysisCommands(words, context);

  // Wherever these flags stand, the parent reads them and hands them on. Those that use them list them in their help.
  words.hook("preAction", (_, command) => void Object.assign(command.opts(), words.opts()));
  for (const command of [words, ...words.commands]) {
    if (["learn", "progress"].includes(command.name())) continue;
    command
      .option("--tiles <name|file>", t("table.usage.tiles"))
      .option("--lexicon <name|file|none>", t("table.usage.lexicon"));
  }
}
