import { Hand, MessageCircle, MessageCircleMore, Send } from "lucide-react";
import { type ReactNode, type SubmitEvent, useEffect, useState } from "react";
import * as z from "zod/mini";
import { isAwaited } from "../../words/online/alerts.ts";
import { CHAT_LIMITS, type ChatLine } from "../../words/online/chat.ts";
import { type ClientState, situationIn } from "../../words/online/client-state.ts";
import { currentLocale, useT } from "../platform/language.ts";
import { notify } from "../platform/notices.ts";
import { asText, preference } from "../platform/preferences.ts";
import { randomToken } from "../platform/random.ts";
import { useRemembered } from "../platform/tab-memory.ts";
import { useStore } from "../platform/use-store.ts";
import { useTask } from "../platform/use-task.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox, ErrorText, TextField } from "../ui/fields.tsx";
import { seatColour } from "../words/table/panel.tsx";
import type { ToolProps } from "./game-tools.tsx";
import styles from "./online.module.css";
import { namesOf } from "./seats.ts";
import { tickets } from "./tickets.ts";

/** By game, the number of the last line that was read on this device. */
const linesRead = preference("online.read", (stored) => z.record(z.string(), z.int()).safeParse(stored).data ?? {});

/** The other seats that people sit in. */
export function companyOf({ seats, seat }: ClientState): number[] {
  return [...seats.keys()].filter((other) => other !== seat && "name" in (seats[other] ?? {}));
}

/** Reminds whoever the game is waiting for. */
export function NudgeButton({ live, state }: ToolProps): ReactNode {
  const t = useT();
  const awaited = companyOf(state).filter((seat) => isAwaited(seat, situationIn(state)));
  const nudge = async (): Promise<void> => {
    await Promise.any(awaited.map((seat) => live.ask({ type: "nudge", seat, nonce: randomToken() }))).catch(
      ({ errors }: AggregateError) => Promise.reject(errors[0]),
    );
    notify({ text: t("onlineApp.chat.nudgeSent") });
  };
  return (
    <Button icon={Hand} iconOnly disabled={awaited.length === 0} onClick={nudge}>
      {t("onlineApp.chat.nudge")}
    </Button>
  );
}

/** Opens the chat, and counts the lines that have not been read. */
export function ChatButton({ live, state, view }: ToolProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const read = useStore(linesRead)[live.id] ?? 0;
  const lines = state.chat.filter(({ seat }) => !state.muted.includes(seat));
  const unread = lines.filter(({ number, seat, text }) => number > read && seat !== state.seat && text).length;
  const latest = state.chat.at(-1)?.number;

  useEffect(() => {
    if (!isOpen || !latest) return;
    const held = Object.entries(linesRead.value).filter(([game]) => tickets.tokenFor(game));
    linesRead.value = { ...Object.fromEntries(held), [live.id]: latest };
  }, [isOpen, latest, live]);

  return (
    <>
      <Button
        icon={unread > 0 ? MessageCircleMore : MessageCircle}
        iconOnly
        className={styles.chatButton}
        aria-label={unread > 0 ? t("onlineApp.chat.unread", { number: unread }) : undefined}
        data-unread={unread || undefined}
        onClick={() => setOpen(true)}
      >
        {t("onlineApp.chat.title")}
      </Button>
      {isOpen && <ChatDialog {...{ live, state, view, lines }} onClose={() => setOpen(false)} />}
    </>
  );
}

function ChatDialog({ live, state, lines, onClose }: ToolProps & { lines: ChatLine[]; onClose(): void }): ReactNode {
  const t = useT();
  const [text, setText] = useRemembered(`online.chat.${live.id}`, asText);
  const [error, setError] = useState<unknown>();
  const { running: busy, startIfIdle } = useTask();
  const names = namesOf(t, state.seats);
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    if (text.trim() === "") return;
    setError(undefined);
    startIfIdle(async () => {
      await live.ask({ type: "say", text, nonce: randomToken() });
      // More may have been typed while the line was on its way.
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    }, setError);
  };
  const mute = (seat: number, isMuted: boolean): void => void live.ask({ type: "mute", seat, isMuted }).catch(setError);

  return (
    <Dialog title={t("onlineApp.chat.title")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div role="log" aria-label={t("onlineApp.chat.lines")} className={styles.chat} tabIndex={0}>
        <div>
          {lines.length === 0 && <p className="soft">{t("onlineApp.chat.empty")}</p>}
          {lines.map((line) => (
            <Line key={line.number} line={line} names={names} />
          ))}
        </div>
      </div>
      <form className={styles.fieldAndButton} onSubmit={send}>
        <TextField
          label={t("onlineApp.chat.message")}
          value={text}
          maxLength={CHAT_LIMITS.characters}
          enterKeyHint="send"
          data-autofocus
          onChange={setText}
        />
        <Button type="submit" variant="primary" icon={Send} iconOnly busy={busy}>
          {t("onlineApp.chat.send")}
        </Button>
      </form>
      <ErrorText error={error} />
      <div className="row">
        {companyOf(state).map((seat) => (
          <Checkbox
            key={seat}
            label={t("onlineApp.chat.mute", { name: names[seat] })}
            value={state.muted.includes(seat)}
            onChange={(isMuted) => mute(seat, isMuted)}
          />
        ))}
      </div>
    </Dialog>
  );
}

function Line({ line: { seat, date, text, nudged }, names }: { line: ChatLine; names: string[] }): ReactNode {
  const t = useT();
  const when = new Date(date).toLocaleString(currentLocale(), { dateStyle: "short", timeStyle: "short" });
  return (
    <p style={seatColour(seat)}>
      <strong>{names[seat]}</strong> <small className="soft">{when}</small>
      <br />
      {nudged === undefined ? text : <em className="soft">{t("onlineApp.chat.nudged", { name: names[nudged] })}</em>}
    </p>
  );
}
