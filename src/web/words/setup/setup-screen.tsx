import clsx from "clsx";
import { BookA, Link2, Play } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { OVERTIME_PENALTY } from "../../../words/online/clocks.ts";
import { CLOCK_MINUTES } from "../../../words/session/clock.ts";
import { useT } from "../../platform/language.ts";
import { asText } from "../../platform/preferences.ts";
import { remember, useRemembered } from "../../platform/tab-memory.ts";
import { useStore } from "../../platform/use-store.ts";
import { useTask } from "../../platform/use-task.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Checkbox, ErrorText, NumberField, TextField } from "../../ui/fields.tsx";
import { SavedGameList } from "../../ui/saved-game-list.tsx";
import { THINKING_SECONDS, thinkingSeconds } from "../computer/computer.ts";
import { useLists } from "../lists/catalogue.ts";
import { SectionPage } from "../sections.tsx";
import { OpenButton } from "./open-dialog.tsx";
import { AGAINST_COMPUTER, DRAFT_KEY, lastPlan, type Plan, planFromData, planToData, startPlan } from "./plan.ts";
import { PoliteField } from "./polite-field.tsx";
import { SeatsForm } from "./seats-form.tsx";
import type { Settings } from "./settings.ts";
import { SettingsForm } from "./settings-form.tsx";
import styles from "./setup.module.css";

const SEED_KEY = `${DRAFT_KEY}.seed`;

/** Every way into a game. */
export function SetupScreen(): ReactNode {
  const t = useT();
  const actions = (
    <>
      <LinkButton href="/words/lists" icon={BookA}>
        {t("wordsApp.lists.title")}
      </LinkButton>
      <OpenButton />
    </>
  );
  return (
    <SectionPage section="play" actions={actions}>
      <NewGameForm />
      <SavedGameList game="words" />
    </SectionPage>
  );
}

function NewGameForm(): ReactNode {
  const t = useT();
  const lists = useLists();
  const seconds = useStore(thinkingSeconds);
  const [usual] = useState(lastPlan);
  const [draft, setPlan] = useRemembered(DRAFT_KEY, planFromData, (plan) => plan && planToData(plan));
  const [seed, setSeed] = useRemembered(SEED_KEY, asText);
  const [error, setError] = useState<unknown>();
  const starting = useTask();
  const plan = draft ?? usual;

  const start = (event: SubmitEvent): void => {
    event.preventDefault();
    starting.startIfIdle(async () => {
      await startPlan(plan, seed.trim());
      for (const key of [DRAFT_KEY, SEED_KEY]) remember(key, undefined);
    }, setError);
  };

  return (
    <form className={styles.columns} onSubmit={start}>
      <section className={clsx("card stack", styles.players)}>
        <h2>{t("wordGame.settings.seats")}</h2>
        <SeatsForm seats={plan.seats} onChange={(seats) => setPlan({ ...plan, seats })} />
        {plan.seats.some(({ bot }) => bot === "expert") && (
          <NumberField
            label={t("wordsApp.setup.seconds")}
            {...THINKING_SECONDS}
            value={seconds}
            onChange={(seconds) => {
              thinkingSeconds.value = seconds;
            }}
          />
        )}
        <Checkbox
          label={t("wordsApp.setup.withClock")}
          value={plan.minutes > 0}
          onChange={(isOn) => setPlan({ ...plan, minutes: isOn ? CLOCK_MINUTES.usual : 0 })}
        />
        {plan.minutes > 0 && (
          <NumberField
            label={t("wordsApp.setup.minutes")}
            hint={t("study.clock.penalty", { count: OVERTIME_PENALTY })}
            min={CLOCK_MINUTES.min}
            max={CLOCK_MINUTES.max}
            value={plan.minutes}
            onChange={(minutes) => setPlan({ ...plan, minutes })}
          />
        )}
      </section>
      <section className={clsx("card stack", styles.rules)}>
        <h2>{t("wordsApp.setup.rules")}</h2>
        <SettingsForm
          value={plan.settings}
          lists={lists}
          onChange={(settings) => setPlan({ ...plan, ...withSettings(plan, settings) })}
        >
          <PoliteField />
          <TextField
            label={t("wordsApp.setup.seed")}
            hint={t("wordsApp.setup.seedHint")}
            maxLength={100}
            value={seed}
            onChange={setSeed}
          />
        </SettingsForm>
      </section>
      <div className={clsx("stack", styles.start)}>
        <ErrorText error={error} />
        <Button type="submit" variant="primary" large icon={Play} busy={starting.running}>
          {t("wordsApp.setup.start")}
        </Button>
      </div>
      <div className={clsx("stack", styles.others)}>
        <LinkButton href="/online" icon={Link2}>
          {t("onlineApp.create.title")}
        </LinkButton>
      </div>
    </form>
  );
}

/** The basic game is for one, so choosing it clears the other seats, and leaving it brings an opponent back. */
function withSettings({ settings: before, seats }: Plan, settings: Settings): Omit<Plan, "minutes"> {
  const [wasBasic, isBasic] = [before.preset === "basic", settings.preset === "basic"];
  if (isBasic && !wasBasic) return { settings, seats: [seats.find(({ bot }) => !bot) ?? { name: "" }] };
  return { settings, seats: wasBasic && !isBasic && seats.length === 1 ? AGAINST_COMPUTER.with(0, seats[0]) : seats };
}
