import { Files, Microscope, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useT } from "../platform/language.ts";
import { SavedGameList } from "../ui/saved-game-list.tsx";
import { Links, SectionPage } from "./sections.tsx";
import { OpenButton } from "./setup/open-dialog.tsx";

/** The Analyse tab, which leads to every way to analyse: a position, a record, a finished game or a match of bots. */
export function AnalyseScreen(): ReactNode {
  const t = useT();
  const links = [
    {
      href: "/words/analysis",
      icon: Microscope,
      title: t("wordsApp.analysis.title"),
      about: t("wordsApp.analysis.about"),
    },
    { href: "/words/reviews", icon: Files, title: t("reviewApp.many.title"), about: t("reviewApp.many.link") },
    { href: "/words/match", icon: Swords, title: t("wordsApp.match.title"), about: t("wordsApp.match.about") },
  ];
  return (
    <SectionPage section="analyse" actions={<OpenButton />}>
      <Links links={links} />
      <SavedGameList game="words" reviewTitle={t("reviewApp.finishedGames")} />
    </SectionPage>
  );
}
