import { type ReactNode, useEffect, useReducer } from "react";
import { HOUR, MINUTE } from "../../words/online/clocks.ts";
import { currentLocale, useT } from "../platform/language.ts";
import { useStore } from "../platform/use-store.ts";
import type { LiveGame } from "./live-game.ts";
import styles from "./online.module.css";

/**
 * The milliseconds until a deadline of the game, or `null` if there is none. The component is drawn again each minute,
 * and when they reach 0. They are counted down from the server's last word, so the device's own date does not matter.
 */
export function useTimeLeft(live: LiveGame, deadline: "move" | "answer"): number | null {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { received } = useStore(live.status);
  const told = received?.state.deadlines[deadline] ?? null;
  const left = received && told !== null ? Math.max(0, told - (performance.now() - received.at)) : null;
  useEffect(() => {
    if (!left) return;
    const timer = setTimeout(redraw, Math.min(left, MINUTE));
    return () => clearTimeout(timer);
  });
  return left;
}

/** The time that the mover has left, in a game with days per move. */
export function Deadline({ live }: { readonly live: LiveGame }): ReactNode {
  const t = useT();
  const left = useTimeLeft(live, "move");
  if (left === null) return null;
  return (
    <span
      role="timer"
      aria-label={t("onlineApp.game.clock")}
      className={styles.clock}
      data-running
      data-over={left === 0 || undefined}
    >
      {left === 0 ? t("onlineApp.absence.late") : describeSpan(left)}
    </span>
  );
}

/** A span in its largest unit that is not too rough, such as "3 days" or "30 hrs". */
export function describeSpan(milliseconds: number): string {
  const hours = milliseconds / HOUR;
  const [unit, count] =
    hours >= 47.5 ? ["day", hours / 24] : hours >= 2 ? ["hour", hours] : ["minute", Math.ceil(milliseconds / MINUTE)];
  return Math.round(count).toLocaleString(currentLocale(), { style: "unit", unit });
}
