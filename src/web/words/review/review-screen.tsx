import { ArrowDown } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import * as z from "zod/mini";
import { hash } from "../../../core/hash.ts";
import type { PlayedGame } from "../../../words/analysis/review/decisions.ts";
import { useT } from "../../platform/language.ts";
import { useRemembered } from "../../platform/tab-memory.ts";
import { LinkButton } from "../../ui/button.tsx";
import { Chart } from "../../ui/chart.tsx";
import { Page } from "../../ui/page.tsx";
import { useComputer } from "../computer/computer.ts";
import { JobStatus } from "../computer/job-status.tsx";
import { chooseList, describeList, isComplete, useLists } from "../lists/catalogue.ts";
import { ListField } from "../lists/list-field.tsx";
import { WithMeanings } from "../lists/meanings.tsx";
import { PlayOn } from "../setup/play-on.tsx";
import { StudyMistakes } from "../study/study-mistakes.tsx";
import { Panel } from "../table/panel.tsx";
import panels from "../table/panels.module.css";
import { ChancePanel } from "./chance-panel.tsx";
import styles from "./review.module.css";
import { PlayerSummaries, TurnList } from "./review-tables.tsx";
import { Timeline } from "./timeline.ts";
import { TurnStudy } from "./turn-study.tsx";
import { useReview } from "./use-review.ts";

/** What a reload keeps of a review: the turn, and the word list if another was chosen. */
const REVIEW_POSITION = z.object({ turn: z.int(), lexicon: z.optional(z.string()) });

interface ReviewScreenProps {
  readonly game: PlayedGame;
  readonly lexicon?: string;
  /** A record's notes, by entry. */
  readonly notes?: readonly (readonly string[])[];
  /** Shown under the summary. */
  readonly children?: ReactNode;
  /** The route of the game, if it is one of this device's. */
  readonly backTo?: string;
}

/** A game turn by turn, each beside the best moves that there were. It can be gone through before it is judged. */
export function ReviewScreen(props: ReviewScreenProps): ReactNode {
  const { seats, entries } = props.game;
  const key = useMemo(() => `words.review.${hash(JSON.stringify([seats, entries]))}`, [seats, entries]);
  return <ReviewOfGame key={key} memoryKey={key} {...props} />;
}

function ReviewOfGame(props: ReviewScreenProps & { readonly memoryKey: string }): ReactNode {
  const { game, notes, children, backTo, memoryKey } = props;
  const t = useT();
  const lists = useLists();
  const [place, setPlace] = useRemembered(
    memoryKey,
    (recalled) => REVIEW_POSITION.safeParse(recalled).data ?? { turn: 0 },
  );
  const { turn, lexicon = props.lexicon } = place;
  const timeline = useMemo(() => new Timeline(game), [game]);
  const computer = useComputer(game.rules.tiles, lexicon);
  const live = useReview(computer, game);
  const [isSeating, setSeating] = useState(false);
  const tablesRef = useRef<HTMLDivElement>(null);
  const { review } = live;
  const listName = isComplete(lists) ? chooseList(lists, game.rules.tiles.letters, lexicon)?.name : undefined;

  if (timeline.turns.length === 0) {
    return (
      <Page title={t("wordsApp.review.title")}>
        <p>{t("review.empty")}</p>
        <div className="row">
          {children}
          {backTo && <LinkButton href={backTo}>{t("wordsApp.review.back")}</LinkButton>}
        </div>
      </Page>
    );
  }

  const goTo = (turn: number): void =>
    setPlace({ ...place, turn: Math.max(0, Math.min(timeline.turns.length - 1, turn)) });
  const pointing = { selected: turn + 1, onSelect: (index: number) => goTo(index - 1) };
  const scores = (
    <Chart
      label={t("reviewApp.chart")}
      series={game.seats.map(({ name }, seat) => ({ label: name, values: timeline.scores[seat] }))}
      {...pointing}
    />
  );
  const chart = (
    <ChancePanel seats={game.seats} live={live} {...pointing}>
      <button
        type="button"
        className={styles.link}
        title={t("reviewApp.summary")}
        onClick={() => tablesRef.current?.scrollIntoView()}
      >
        <ArrowDown size="1.5em" role="img" aria-label={t("reviewApp.summary")} />
      </button>
    </ChancePanel>
  );
  const tables = (
    <div ref={tablesRef} className={styles.tables}>
      {review && <PlayerSummaries seats={game.seats} players={review.players} />}
      <div className="stack">
        {live.settled && <StudyMistakes game={game} review={live.settled} computer={computer} />}
        <div className={panels.panel}>
          <ListField
            lists={lists}
            tiles={game.rules.tiles}
            value={lexicon}
            onChange={(lexicon) => setPlace({ turn, lexicon })}
          />
        </div>
        <Panel title={t("reviewApp.scores")}>{scores}</Panel>
        {children}
      </div>
      <TurnList
        {...{ timeline, turn, review }}
        onSelect={(turn) => {
          goTo(turn);
          scrollTo(0, 0);
        }}
      />
    </div>
  );

  return (
    <Page title={t("wordsApp.review.title")} hideTitle>
      <WithMeanings letters={game.rules.tiles.letters} list={lexicon}>
        <TurnStudy
          {...{ timeline, turn, backTo, computer, goTo, live, chart, tables }}
          list={listName && describeList(t, listName)}
          note={notes?.[timeline.turns[turn].index]?.join(" ")}
          status={<JobStatus computer={computer} outcome={live.quick} label={t("reviewApp.working")} />}
          onPlayOn={() => setSeating(true)}
        />
      </WithMeanings>
      {isSeating && (
        <PlayOn
          seats={game.seats}
          mover={timeline.turns[turn].entry.seat}
          makeGame={(seats, seed) => timeline.resume(turn, seats, seed, lexicon)}
          onClose={() => setSeating(false)}
        />
      )}
    </Page>
  );
}
