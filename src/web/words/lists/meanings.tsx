// The meanings of words on any screen. A screen says which list it uses, with `WithMeanings`, and its board and each
// `WordButton` then open a card for a word that is tapped.
import { ExternalLink, X } from "lucide-react";
import { createContext, type ReactNode, use, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { describeMeanings, describeSources } from "../../../messages/describe-meanings.ts";
import type { NamedList } from "../../../words/lexicon/lexicon.ts";
import type { Definition } from "../../../words/lexicon/meanings/meaning.ts";
import type { Play } from "../../../words/rules/play.ts";
import { useT } from "../../platform/language.ts";
import { Button } from "../../ui/button.tsx";
import { JobStatus } from "../computer/job-status.tsx";
import { type Outcome, useJob } from "../computer/use-job.ts";
import { WordsAppError } from "../errors.ts";
import { findList, loadNamedList } from "./catalogue.ts";
import { define } from "./load-meanings.ts";
import styles from "./meanings.module.css";
import { once } from "./once.ts";

/** Opens the card for some words, or for all that a play forms. */
type ShowMeanings = (words: readonly string[] | Play) => void;

const Lookup = createContext<{ getList(): Promise<NamedList>; show: ShowMeanings } | undefined>(undefined);

interface WithMeaningsProps {
  readonly letters: readonly string[];
  /** The list's name. If this browser lacks it, the usual list for the letters is used. */
  readonly list?: string;
  /** For now, no word may be looked up. */
  readonly isOff?: boolean;
  readonly children: ReactNode;
}

export function WithMeanings({ letters, list, isOff, children }: WithMeaningsProps): ReactNode {
  const [words, setWords] = useState<readonly string[]>([]);
  const lookup = useMemo(() => {
    const getList = once(async (): Promise<NamedList> => {
      const found = await findList(letters, list);
      if (!found) throw new WordsAppError("list-needed");
      return loadNamedList(found);
    });
    const show: ShowMeanings = (what) => setWords("words" in what ? what.words.map(({ text }) => text) : what);
    return { getList, show };
  }, [letters, list]);
  const close = useCallback(() => setWords((words) => (words.length > 0 ? [] : words)), []);

  return (
    <Lookup value={isOff ? undefined : lookup}>
      {children}
      <MeaningCard words={isOff ? [] : words} onClose={close} />
    </Lookup>
  );
}

/** There is none where words may not be looked up. */
export function useShowMeanings(): ShowMeanings | undefined {
  return use(Lookup)?.show;
}

/** A word, or the children in its place, that opens the card when it is pressed. */
export function WordButton(props: { readonly word: string | Play; readonly children?: ReactNode }): ReactNode {
  const { word, children = typeof word === "string" ? word : word.words[0].text } = props;
  const show = useShowMeanings();
  if (!show) return children;
  return (
    <button
      type="button"
      className={styles.word}
      data-repeatable
      onClick={() => show(typeof word === "string" ? [word] : word)}
    >
      {children}
    </button>
  );
}

/** The meanings of some words, in place. If `brief`, each word has one line. */
export function Meanings({ words, brief }: { readonly words: readonly string[]; readonly brief?: boolean }): ReactNode {
  return <DefinitionList outcome={useDefinitions(use(Lookup)?.getList, words)} brief={brief} />;
}

/** @param getList It must be memoised. */
export function useDefinitions(
  getList: (() => Promise<NamedList>) | undefined,
  words: readonly string[],
): Outcome<Definition[]> {
  const text = [...new Set(words.map((word) => word.toUpperCase()))].join(" ");
  return useJob(
    useMemo(
      () => (getList && text ? async () => define(await getList(), text.split(" ")) : undefined),
      [getList, text],
    ),
  );
}

export function DefinitionList({ outcome, brief }: { outcome: Outcome<Definition[]>; brief?: boolean }): ReactNode {
  const t = useT();
  const definitions = outcome.value;
  if (brief) {
    return definitions?.map((definition) => (
      <span key={definition.word} className={styles.brief}>
        <WordButton word={definition.word} />: {describeMeanings(t, definition)[0]}
      </span>
    ));
  }
  if (!definitions) return <JobStatus outcome={outcome} label={t("lookupApp.loading")} />;
  return (
    <div className={styles.meanings}>
      <dl>
        {definitions.map((definition) => (
          <div key={definition.word}>
            <dt>
              {definition.word}
              {definition.link && (
                <a href={definition.link} target="_blank" rel="noreferrer">
                  {new URL(definition.link).host} <ExternalLink size="0.9em" aria-hidden />
                </a>
              )}
            </dt>
            {[...new Set(describeMeanings(t, definition))].map((line) => (
              <dd key={line}>{line}</dd>
            ))}
          </div>
        ))}
      </dl>
      <p className="note">{describeSources(t, definitions)}</p>
    </div>
  );
}

/**
 * The card is no dialog, so that it never stands between a player and the board. It takes no focus, keeps clear of the
 * spot that was tapped, and goes at the next tap or letter, which has its usual effect as well.
 */
function MeaningCard({ words, onClose }: { readonly words: readonly string[]; onClose(): void }): ReactNode {
  const t = useT();
  const element = useRef<HTMLDivElement>(null);
  const [isLow, setLow] = useState(false);

  useEffect(() => {
    const closeForPress = ({ target, clientY }: PointerEvent): void => {
      if (element.current?.contains(target as Node)) return;
      setLow(clientY < innerHeight * 0.6);
      onClose();
    };
    const closeForKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape" || !element.current?.hasChildNodes()) return;
      // On the board, Escape would also take back the tiles that are laid.
      event.stopPropagation();
      onClose();
    };
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("pointerdown", closeForPress, options);
    addEventListener("keydown", closeForKey, options);
    for (const type of ["beforeinput", "hashchange"]) addEventListener(type, onClose, options);
    return () => listening.abort();
  }, [onClose]);

  // It stays in the page while it is empty, so that a screen reader hears it fill.
  return (
    <div ref={element} aria-live="polite">
      {words.length > 0 && (
        <aside className={styles.card} data-low={isLow || undefined} aria-label={t("lookupApp.meaning")}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
          <div tabIndex={0}>
            <Meanings words={words} />
          </div>
          <Button variant="quiet" icon={X} iconOnly onClick={onClose}>
            {t("app.close")}
          </Button>
        </aside>
      )}
    </div>
  );
}
