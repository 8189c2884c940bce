import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import { clockOf, parseSave } from "../../words/notation/save.ts";
import { NotFound } from "../shell/error-screens.tsx";
import { WithSavedGame } from "../ui/with-saved-game.tsx";
import { AnalyseScreen } from "./analyse-screen.tsx";
import { AnalysisScreen } from "./analysis/analysis-screen.tsx";
import { ListsScreen } from "./lists/lists-screen.tsx";
import { SearchScreen } from "./lists/search-screen.tsx";
import { MatchScreen } from "./match/match-screen.tsx";
import { PlayScreen, type TimedGame } from "./play/play-screen.tsx";
import { ManyGamesScreen } from "./review/many-games-screen.tsx";
import { RecordReview, SavedGameReview } from "./review/sources.tsx";
import { QuickStart } from "./setup/quick-start.tsx";
import { SetupScreen } from "./setup/setup-screen.tsx";
import { DailyScreen } from "./study/daily-screen.tsx";
import { LessonScreen } from "./study/lesson-screen.tsx";
import { ProgressScreen } from "./study/progress-screen.tsx";
import { QuizScreen } from "./study/quiz-screen.tsx";
import { StudyScreen } from "./study/study-screen.tsx";

function openSave(save: string): TimedGame {
  return { game: parseSave(save), clock: clockOf(save) };
}

export default function WordsRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/words" component={SetupScreen} />
      <Route path="/words/play" component={QuickStart} />
      <Route path="/words/study" component={StudyScreen} />
      <Route path="/words/learn" component={LessonScreen} />
      <Route path="/words/daily/:list?/:day?" component={DailyScreen} />
      <Route path="/words/quiz/:list?/:deck?" component={QuizScreen} />
      <Route path="/words/progress" component={ProgressScreen} />
      <Route path="/words/search" component={SearchScreen} />
      <Route path="/words/analyse" component={AnalyseScreen} />
      <Route path="/words/record" component={RecordReview} />
      <Route path="/words/reviews" component={ManyGamesScreen} />
      <Route path="/words/analysis" component={AnalysisScreen} />
      <Route path="/words/lists" component={ListsScreen} />
      <Route path="/words/match" component={MatchScreen} />
      <Route path="/words/game/:id/:screen?">
        {({ id, screen }) => (
          <WithSavedGame key={`${id}/${screen}`} id={id} open={openSave}>
            {(opened) => {
              if (screen === undefined) return <PlayScreen opened={opened} />;
              return screen === "review" ? <SavedGameReview id={id} game={opened.game.game} /> : <NotFound />;
            }}
          </WithSavedGame>
        )}
      </Route>
      <Route component={NotFound} />
    </Switch>
  );
}
