import { Armchair, Bell, Bot, Smartphone, User, X } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Level } from "../../words/bots/levels.ts";
import type { ClientState } from "../../words/online/client-state.ts";
import { useT } from "../platform/language.ts";
import { useTask } from "../platform/use-task.ts";
import { Button, DelayedButton } from "../ui/button.tsx";
import { ErrorText, SelectField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { ask } from "../ui/question.tsx";
import { seatColour } from "../words/table/panel.tsx";
import { AidButton, describeAid } from "./aids.tsx";
import { AlertsDialog } from "./alerts-dialog.tsx";
import { BotChoice } from "./bot-choice.tsx";
import type { LiveGame } from "./live-game.ts";
import { NameField } from "./name-field.tsx";
import styles from "./online.module.css";
import { namesOf, ownName } from "./seats.ts";
import { Invitation, PrivateLinkDialog } from "./share.tsx";
import { Terms } from "./terms.tsx";

interface LobbyProps {
  readonly live: LiveGame;
  readonly state: ClientState;
}

/** A game with a seat still free. `isUnseated` is for a device whose own seat has been freed. */
export function Lobby({ live, state, isUnseated }: LobbyProps & { readonly isUnseated: boolean }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<"private" | "alerts">();
  const close = (): void => setOpen(undefined);
  const names = namesOf(t, state.seats);
  const isSeated = state.seat !== null;
  const title = isSeated ? t("onlineApp.lobby.title") : t("onlineApp.lobby.invited", { name: names[state.host] });

  return (
    <Page title={title} className={styles.narrow}>
      <div className={styles.columns}>
        <section className="card stack">
          <h2>{t("wordGame.settings.seats")}</h2>
          <ol className={styles.seats} aria-live="polite">
            {names.map((name, seat) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a seat is its place.
              <SeatRow key={seat} {...{ live, state, seat, name }} />
            ))}
          </ol>
          {isUnseated && (
            <p role="alert" className={styles.warning}>
              {t("onlineApp.lobby.unseated", { name: names[state.host] })}
            </p>
          )}
          {isSeated ? (
            <p className="soft">
              {t("onlineApp.lobby.starts")} {state.seat === state.host && t("onlineApp.aid.offer")}
            </p>
          ) : (
            <JoinForm live={live} state={state} />
          )}
        </section>
        {isSeated && (
          <section className="card stack" data-tall>
            <h2>{t("onlineApp.share.invite")}</h2>
            <Invitation live={live} />
            <Button icon={Bell} onClick={() => setOpen("alerts")}>
              {t("onlineApp.alerts.title")}
            </Button>
            <Button icon={Smartphone} onClick={() => setOpen("private")}>
              {t("onlineApp.share.move")}
            </Button>
          </section>
        )}
        <section className="card stack">
          <h2>{t("onlineApp.game.rules")}</h2>
          <Terms state={state} />
        </section>
      </div>
      {open === "private" && isSeated && <PrivateLinkDialog live={live} onClose={close} />}
      {open === "alerts" && <AlertsDialog onClose={close} />}
    </Page>
  );
}

function SeatRow({ live, state, seat, name }: LobbyProps & { seat: number; name: string }): ReactNode {
  const t = useT();
  const { seatRevision } = state;
  const [occupant, aid] = [state.seats[seat], state.aids[seat]];
  const [isMine, amHost] = [seat === state.seat, state.seat === state.host];
  const Icon = !occupant ? Armchair : "bot" in occupant ? Bot : User;
  const { running: busy, startIfIdle } = useTask();
  const reseat = (bot: Level | null): Promise<void> => live.ask({ type: "reseat", seat, bot, seatRevision });
  const free = async (): Promise<void> => {
    if (isMine) return live.leave(seat);
    const question = t("onlineApp.lobby.askFree", { name });
    const answer = t("onlineApp.lobby.freeIt");
    if ((occupant && "bot" in occupant) || (await ask({ question, answer, isFinal: true }))) await reseat(null);
  };

  return (
    <li style={seatColour(seat)} data-free={!occupant || undefined}>
      <Icon size="1.25em" aria-hidden />
      <span className={styles.seatName}>
        {name} {isMine && <span className="soft">({t("onlineApp.you")})</span>}
      </span>
      <AidButton {...{ live, state, seat }} />
      {occupant && amHost !== isMine && (
        <DelayedButton variant="quiet" icon={X} iconOnly onClick={free}>
          {isMine ? t("onlineApp.lobby.leave") : t("onlineApp.lobby.free", { name })}
        </DelayedButton>
      )}
      {aid && <small className={styles.aid}>{describeAid(t, aid)}</small>}
      {!occupant && amHost && (
        <BotChoice
          title={t("onlineApp.lobby.seatBot")}
          busy={busy}
          onChoose={(bot) => startIfIdle(() => reseat(bot))}
        />
      )}
    </li>
  );
}

function JoinForm({ live, state }: LobbyProps): ReactNode {
  const t = useT();
  const [error, setError] = useState<unknown>();
  const { running: busy, startIfIdle } = useTask();
  const [chosen, setChosen] = useState<number>();
  const free = [...state.seats.keys()].filter((seat) => !state.seats[seat]);
  // Which seat one takes matters only if some come with help.
  const hasChoice = free.length > 1 && free.some((seat) => state.aids[seat]);
  const seat = free.find((each) => each === chosen) ?? free.find((each) => !state.aids[each]) ?? free[0];
  const options = free.map((value) => {
    const [label, aid] = [t("wordGame.player", { number: value + 1 }), state.aids[value]];
    return { value, label: aid ? `${label}: ${describeAid(t, aid)}` : label };
  });
  const sit = (event: SubmitEvent): void => {
    event.preventDefault();
    setError(undefined);
    startIfIdle(() => live.sit(seat, ownName.value), setError);
  };
  return (
    <form className="stack" onSubmit={sit}>
      <NameField />
      {hasChoice && (
        <SelectField<number> label={t("onlineApp.lobby.seat")} value={seat} options={options} onChange={setChosen} />
      )}
      <ErrorText error={error} />
      <Button type="submit" variant="primary" large icon={Armchair} busy={busy}>
        {t("onlineApp.lobby.sit")}
      </Button>
      <p className="soft">{t("onlineApp.lobby.how")}</p>
    </form>
  );
}
