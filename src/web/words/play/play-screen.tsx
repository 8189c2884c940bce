import { ChartLine, EyeOff, Pause, Play, RotateCw } from "lucide-react";
import { type ReactNode, useEffect, useReducer, useState } from "react";
import { Link } from "wouter";
import { describeTurn } from "../../../messages/describe-words.ts";
import type { Translate } from "../../../messages/translator.ts";
import type { SavedClock } from "../../../words/notation/save-format.ts";
import { Game } from "../../../words/rules/game.ts";
import type { Move } from "../../../words/rules/move.ts";
import { hasChallenges } from "../../../words/rules/rules.ts";
import { newClock } from "../../../words/session/clock.ts";
import { LocalSession } from "../../../words/session/local-session.ts";
import { Clock } from "../../online/clock.tsx";
import { useT } from "../../platform/language.ts";
import { randomToken } from "../../platform/random.ts";
import { Button, DelayedButton, LinkButton } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import type { OpenGame } from "../../ui/with-saved-game.tsx";
import { useComputer } from "../computer/computer.ts";
import { JobStatus } from "../computer/job-status.tsx";
import { routeOf, startGame, summarise } from "../saving.ts";
import { keepResult } from "../study/results.ts";
import { newsOf } from "../table/news.ts";
import { WordsTable } from "../table/words-table.tsx";
import { Cover } from "./cover.tsx";
import { GameMenu } from "./game-menu.tsx";
import { HintText, Tools } from "./tools.tsx";
import { useBots } from "./use-bots.ts";
import { resumedClock, useClock } from "./use-clock.ts";
import { useHint } from "./use-hint.ts";
import { suggestFullList, useWordList } from "./use-word-list.ts";

/** What a save holds. */
export interface TimedGame {
  readonly game: Game;
  readonly clock?: SavedClock;
}

/** A game on this device. */
export function PlayScreen({ opened }: { readonly opened: OpenGame<TimedGame> }): ReactNode {
  const { id, keep, fromOtherTab } = opened;
  const { game, clock: savedClock } = opened.game;
  const t = useT();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const onChange = (hasMoved: boolean): void => {
    if (hasMoved) keep(session.save, summarise(game));
    if (hasMoved && game.end) keepResult(game, session.save);
    redraw();
  };
  // A bot's move would wipe out the turns that can be redone, or cross with the other tab's.
  const startsPaused = fromOtherTab || game.undoneTurns.length > 0;
  const [session] = useState((): LocalSession => {
    const timing = savedClock && { clock: resumedClock(id, savedClock), now: () => performance.now() };
    return new LocalSession(game, { onChange, startsPaused, endShowsRacks: true, timing });
  });
  useClock(id, session);
  const [hasMenu, setMenu] = useState(false);
  const computer = useComputer(game.rules.tiles, game.setup.lexicon);
  const list = useWordList(game, computer);
  const bots = useBots(session, computer, list);
  const hint = useHint(session, computer);
  const news = newsIn(t, session);
  const { view, isPaused, clock } = session;
  const { name } = view.players[view.mover];

  // A device that is put down or switched off may be picked up by anybody.
  useEffect(() => {
    const hide = (): void => void (document.hidden && session.cover());
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, [session]);

  const play = async (move: Move): Promise<void> => {
    if (move.kind === "play" || move.kind === "challenge") await list.ready?.();
    // The game may have changed while the list was loading, as by an undo.
    if (session.view !== view) return;
    try {
      session.play(move);
    } catch (error) {
      suggestFullList(game, error);
      throw error;
    }
  };

  // Where only bots play, their moves are the news, and their thinking is not.
  const showsBots = Boolean(bots.error) || (bots.isRunning && (session.hasPeople || news.length === 0));
  const showsList = list.ready && !game.lexicon && (list.outcome.isRunning || Boolean(list.outcome.error));
  const status = showsBots ? (
    <JobStatus computer={computer} outcome={bots} label={t("wordsTable.game.thinking", { name })} />
  ) : showsList ? (
    <JobStatus computer={computer} outcome={list.outcome} />
  ) : (
    <HintText computer={computer} hint={hint} />
  );

  return (
    <Page title={t("common.menu.words")} hideTitle>
      <WordsTable
        {...{ id, view, news, play, status }}
        unknownWords={hasChallenges(view.rules, view.players.length) ? undefined : (play) => game.unknownWords(play)}
        list={game.setup.lexicon}
        aside={(seat) =>
          clock &&
          !view.players[seat].bot && (
            <Clock left={clock.left[seat]} since={clock.running === seat ? performance.now() : null} />
          )
        }
        advice={hint.advice}
        isWatched={!session.hasPeople}
        cover={
          session.isCovered ? (
            <Cover key={view.mover} name={name} onOpen={() => session.uncover()} />
          ) : session.botToMove !== undefined && (isPaused || !session.hasPeople) ? (
            <Button icon={isPaused ? Play : Pause} onClick={() => session.setPaused(!isPaused)}>
              {t(isPaused ? "wordsTable.game.goOn" : "wordsTable.game.pause")}
            </Button>
          ) : undefined
        }
        tools={
          <>
            <Tools {...{ session, hint }} onMenu={() => setMenu(true)} />
            {session.isShared && !view.end && (
              <Button icon={EyeOff} iconOnly disabled={view.seat === null} onClick={() => session.cover()}>
                {t("wordsTable.game.hide")}
              </Button>
            )}
          </>
        }
        afterGame={
          <>
            <DelayedButton
              icon={RotateCw}
              onClick={() => startGame(rematchOf(game), { clock: newClock(clock?.minutes, game.seats.length) })}
            >
              {t("wordsTable.game.again")}
            </DelayedButton>
            <LinkButton href={`${routeOf(id)}/review`} variant="primary" icon={ChartLine}>
              {t("wordsApp.review.title")}
            </LinkButton>
          </>
        }
      >
        {session.hasPeople && view.entries.length < view.players.length && (
          <p className="note">
            {t("studyApp.newcomer")} <Link href="/words/learn">{t("study.lesson.title")}</Link>
          </p>
        )}
      </WordsTable>
      {hasMenu && <GameMenu {...{ session, computer }} onClose={() => setMenu(false)} />}
    </Page>
  );
}

function newsIn(t: Translate, { view, isCovered, undone }: LocalSession): string[] {
  if (undone.length === 0) return newsOf(t, view, isCovered ? view.mover : view.seat);
  const names = view.players.map(({ name }) => name);
  return [t("wordsTable.game.undone", { turn: undone.flatMap((turn) => describeTurn(t, turn, names)).join(" ") })];
}

/** A fresh game under the same rules, which the next player starts. */
function rematchOf({ rules, seats, setup: { lexicon } }: Game): Game {
  return new Game({ rules, lexicon, seats: [...seats.slice(1), seats[0]], seed: randomToken() });
}
