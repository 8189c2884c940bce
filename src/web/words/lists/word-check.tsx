import { Check, X } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { spellFor } from "../../../words/lexicon/known-lists.ts";
import type { NamedList } from "../../../words/lexicon/lexicon.ts";
import { isPattern } from "../../../words/lexicon/search/query.ts";
import { useT } from "../../platform/language.ts";
import { TextField } from "../../ui/fields.tsx";
import type { Computer } from "../computer/computer.ts";
import { JobStatus } from "../computer/job-status.tsx";
import { type Job, useJob } from "../computer/use-job.ts";
import { WordsAppError } from "../errors.ts";
import { type List, loadNamedList } from "./catalogue.ts";
import styles from "./lists.module.css";
import { DefinitionList, useDefinitions } from "./meanings.tsx";

/** Looks words up in a game's list. */
export function WordCheck({ computer }: { readonly computer: Computer }): ReactNode {
  const load = useCallback(async (): Promise<NamedList> => {
    const vocabulary = await computer.vocabulary();
    if (!vocabulary) throw new WordsAppError("list-needed");
    return vocabulary;
  }, [computer]);
  return <Lookup load={load} />;
}

/** Looks words up in one list, and needs no other. */
export function ListCheck({ list }: { readonly list: List }): ReactNode {
  const load = useCallback<Job<NamedList>>(({ onProgress }) => loadNamedList(list, onProgress), [list]);
  return <Lookup load={load} />;
}

/** Judges and explains words as they are typed. The list is loaded at the first of them. */
function Lookup({ load }: { readonly load: Job<NamedList> }): ReactNode {
  const t = useT();
  const [text, setText] = useState("");
  const outcome = useJob(text.trim() ? load : undefined);
  const list = outcome.value;
  const words = list ? [...new Set(spellFor(list.name, list.lexicon.alphabet, text).match(/[^\s,;]+/g))] : [];
  const meanings = useDefinitions(
    useMemo(() => list && (async () => list), [list]),
    words.filter((word) => list?.lexicon.has(word)),
  );

  return (
    <div>
      <TextField
        label={t("lexicon.menu.check")}
        value={text}
        maxLength={200}
        autoCapitalize="characters"
        spellCheck={false}
        onChange={setText}
      />
      <JobStatus outcome={outcome} label={t("wordsApp.lists.loading")} />
      <output className={styles.results}>
        {words.map((word) => {
          if (isPattern(word)) return <span key={word}>{t("lookupApp.isPattern", { word })} </span>;
          const isGood = list?.lexicon.has(word);
          const Icon = isGood ? Check : X;
          return (
            <span key={word} className={isGood ? styles.good : styles.bad}>
              <Icon size="1.1em" aria-hidden />
              {t(isGood ? "lexicon.good" : "lexicon.bad", { word })}{" "}
            </span>
          );
        })}
      </output>
      <DefinitionList outcome={meanings} />
    </div>
  );
}
