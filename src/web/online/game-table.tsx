import { Eye, Lightbulb } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Translate } from "../../messages/translator.ts";
import type { Lexicon } from "../../words/lexicon/lexicon.ts";
import type { ClientState } from "../../words/online/client-state.ts";
import type { TurnMove } from "../../words/online/requests.ts";
import { wordsMissing } from "../../words/rules/game.ts";
import { hasChallenges } from "../../words/rules/rules.ts";
import type { SeatView } from "../../words/rules/seat-view.ts";
import { useT } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { useComputer } from "../words/computer/computer.ts";
import { loadList } from "../words/lists/catalogue.ts";
import { HintText } from "../words/play/tools.tsx";
import { newsOf } from "../words/table/news.ts";
import { WordsTable } from "../words/table/words-table.tsx";
import { AbsenceBanner } from "./absence.tsx";
import { AidMarks } from "./aids.tsx";
import { ChatButton, companyOf, NudgeButton } from "./chat.tsx";
import { Clock } from "./clock.tsx";
import { Deadline } from "./deadline.tsx";
import { AfterGame, GameTools, TakeBack, type ToolProps } from "./game-tools.tsx";
import styles from "./online.module.css";
import { ProposalBanner } from "./proposal-banner.tsx";
import { describeEnding } from "./results.ts";
import { useSeatHint } from "./use-seat-hint.ts";

interface GameTableProps extends ToolProps {
  /** When the state came, or `null` while the connection is lost. */
  readonly receivedAt: number | null;
  /** This device had a seat, which was freed before the game began. */
  readonly isUnseated: boolean;
}

/** A hosted game that has started. */
export function GameTable({ receivedAt, isUnseated, ...props }: GameTableProps): ReactNode {
  const t = useT();
  const { live, state, view } = props;
  const { clocks, present, revision, settings, aids } = state;
  const isPlaying = view.seat !== null && !view.players[view.seat].resigned;
  const lexicon = usePreviewList(state);
  const aid = isPlaying && !view.end ? aids[view.seat as number] : null;
  const computer = useComputer(state.rules.tiles, settings.lexicon ?? undefined, settings.impolite ?? false);
  const hint = useSeatHint(view, revision, computer, aid?.hints ?? false);
  const hasCompany = view.seat !== null && companyOf(state).length > 0;

  const aside = (seat: number): ReactNode => {
    const isPerson = !view.players[seat].bot;
    return (
      <>
        {aids[seat] && <AidMarks aid={aids[seat]} />}
        <span className={styles.aside}>
          {clocks && isPerson && <Clock left={clocks.left[seat]} since={clocks.running === seat ? receivedAt : null} />}
          {settings.days && seat === view.mover && <Deadline live={live} />}
          {seat === view.seat && <span>{t("onlineApp.you")}</span>}
          {isPerson && !present.includes(seat) && <span>{t("onlineApp.game.away")}</span>}
        </span>
      </>
    );
  };
  const cover = (
    <p className={styles.watching}>
      <Eye size="1.2em" aria-hidden /> {t(isUnseated ? "onlineApp.game.unseated" : "onlineApp.game.watching")}
    </p>
  );

  const tools = (
    <>
      {isPlaying && !view.end && view.rules.undo && <TakeBack {...props} />}
      {aid?.hints && (
        <Button icon={Lightbulb} iconOnly busy={hint.outcome.isRunning} disabled={!hint.ask} onClick={hint.ask}>
          {t(hint.sentences.length > 0 ? "wordsTable.game.moreHint" : "wordsTable.game.hint")}
        </Button>
      )}
      {hasCompany && (!view.end || state.proposal) && <NudgeButton {...props} />}
      {hasCompany && <ChatButton {...props} />}
    </>
  );

  return (
    <Page title={titleOf(t, state, view)} hideTitle>
      <WordsTable
        id={live.id}
        view={view}
        news={newsOf(t, view, view.seat)}
        play={(move) => live.ask({ type: "move", revision, move: move as TurnMove })}
        unknownWords={lexicon && ((play) => wordsMissing(play, lexicon))}
        list={settings.lexicon ?? undefined}
        mayLookUp={aid?.lookup}
        aside={aside}
        isWatched={!isPlaying}
        cover={view.seat === null ? cover : undefined}
        status={<HintText computer={computer} hint={hint} />}
        advice={hint.advice}
        banner={
          <>
            <ProposalBanner {...props} />
            {!state.proposal && <AbsenceBanner {...props} />}
          </>
        }
        tools={tools}
        ending={describeEnding(t, state)}
        afterGame={<AfterGame {...props} />}
      >
        <GameTools {...props} />
      </WordsTable>
    </Page>
  );
}

/** What the tab says. */
function titleOf(t: Translate, { proposal }: ClientState, { end, seat, mover, players }: SeatView): string {
  if (proposal?.awaited.some((awaited) => awaited === seat)) return t("onlineApp.game.yourAnswer");
  if (end) return t("onlineApp.game.over");
  return seat === mover && !players[mover].bot
    ? t("onlineApp.game.yourTurn")
    : t("onlineApp.game.turnOf", { name: players[mover].name });
}

/** The server's list, where the rules refuse bad words anyway. The game needs no copy, so a failure is passed over. */
function usePreviewList({ rules, settings, seats, seat }: ClientState): Lexicon | undefined {
  const [lexicon, setLexicon] = useState<Lexicon>();
  const name = seat !== null && rules.checkWords && !hasChallenges(rules, seats.length) ? settings.lexicon : null;
  useEffect(() => {
    if (name) loadList({ name, source: "served" }).then(setLexicon, () => {});
  }, [name]);
  return lexicon;
}
