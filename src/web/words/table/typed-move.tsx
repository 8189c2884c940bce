import { Keyboard } from "lucide-react";
import type { ReactNode, SubmitEvent } from "react";
import type { Move } from "../../../words/rules/move.ts";
import { squareName } from "../../../words/rules/square.ts";
import { useT } from "../../platform/language.ts";
import { attempt } from "../../platform/notices.ts";
import styles from "./turn.module.css";
import type { DraftEditor } from "./use-draft-editor.ts";

/** A play on one line, as in the terminal. Its tiles go on the board as soon as it can be read. */
export function TypedMove({ editor, onSubmit }: { editor: DraftEditor; onSubmit(move: Move): void }): ReactNode {
  const t = useT();
  const { draft, change, refuse } = editor;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (draft.line !== "") attempt(() => onSubmit(draft.readLine()), refuse);
  };

  return (
    <form className={styles.typed} onSubmit={submit}>
      <Keyboard size="1.2em" aria-hidden />
      <input
        aria-label={t("wordsTable.turn.typed")}
        placeholder={t("wordsTable.turn.typedExample", { square: squareName(draft.rules.layout.start, "across") })}
        value={draft.line}
        maxLength={80}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="characters"
        spellCheck={false}
        enterKeyHint="go"
        onChange={({ target: { value } }) => change((draft) => draft.withLine(value))}
        // On a touch screen the field moves to the top, and the board must be in view under it.
        onFocus={() => matchMedia("(pointer: coarse)").matches && scrollTo(0, 0)}
      />
    </form>
  );
}
