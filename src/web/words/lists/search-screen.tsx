import clsx from "clsx";
import { type ReactNode, useCallback, useDeferredValue } from "react";
import * as z from "zod/mini";
import type { NamedList } from "../../../words/lexicon/lexicon.ts";
import { QUERY_LIMIT } from "../../../words/lexicon/search/query.ts";
import { useT } from "../../platform/language.ts";
import { useRemembered } from "../../platform/tab-memory.ts";
import { Button } from "../../ui/button.tsx";
import { Segmented, SelectField, TextField } from "../../ui/fields.tsx";
import { JobStatus } from "../computer/job-status.tsx";
import { type Job, useJob } from "../computer/use-job.ts";
import { SectionPage } from "../sections.tsx";
import { isComplete, listOptions, loadNamedList, useLists } from "./catalogue.ts";
import { useChosenList } from "./list-field.tsx";
import { WithMeanings } from "./meanings.tsx";
import styles from "./search.module.css";
import { SearchResults } from "./search-results.tsx";

/** The lengths on offer: those of the standard board, and 0 for any. */
const LENGTHS = [0, ...Array.from({ length: 14 }, (_, index) => index + 2)];

const FORM = z.object({
  kind: z.enum(["anagram", "within"]),
  letters: z.string(),
  pattern: z.string(),
  length: z.literal(LENGTHS),
  list: z.optional(z.string()),
});

const EMPTY: z.infer<typeof FORM> = { kind: "anagram", letters: "", pattern: "", length: 0 };

const TYPING = { maxLength: QUERY_LIMIT, autoCapitalize: "characters", autoCorrect: "off", spellCheck: false } as const;

/** Searches a word list as the player types. */
export function SearchScreen(): ReactNode {
  const t = useT();
  const lists = useLists();
  const [form, setForm] = useRemembered("words.search", (recalled) => FORM.safeParse(recalled).data ?? EMPTY);
  const edit = (changes: Partial<typeof form>): void => setForm({ ...form, ...changes });

  const chosen = useChosenList(lists, form.list);
  const load = useCallback<Job<NamedList>>(({ onProgress }) => loadNamedList(chosen, onProgress), [chosen]);
  const outcome = useJob(isComplete(lists) ? load : undefined);
  const list = outcome.value;

  // A search of the whole list takes a moment, and must not hold up the typing.
  const { kind, letters, pattern, length } = useDeferredValue(form);
  const query = {
    [kind]: letters.trim() || undefined,
    pattern: pattern.trim() || undefined,
    length: length || undefined,
  };

  return (
    <SectionPage section="study" title={t("lookupApp.title")}>
      <div className={styles.screen}>
        <div className={clsx("card", styles.form)}>
          <Segmented
            label={t("lookupApp.uses")}
            value={form.kind}
            options={(["anagram", "within"] as const).map((value) => ({ value, label: t(`lookupApp.${value}`) }))}
            onChange={(kind) => edit({ kind })}
          />
          <TextField
            {...TYPING}
            label={t("lookup.letters")}
            hint={t("lookupApp.lettersHint")}
            value={form.letters}
            onChange={(letters) => edit({ letters })}
          />
          <TextField
            {...TYPING}
            label={t("lookup.pattern")}
            hint={t("lookupApp.patternHint")}
            value={form.pattern}
            onChange={(pattern) => edit({ pattern })}
          />
          <SelectField
            label={t("lookup.length")}
            value={form.length}
            options={LENGTHS.map((value) => ({ value, label: value ? String(value) : t("lookupApp.anyLength") }))}
            onChange={(length) => edit({ length })}
          />
          <SelectField
            label={t("wordGame.settings.lexicon")}
            value={chosen.name}
            options={listOptions(t, lists)}
            onChange={(list) => edit({ list })}
          />
        </div>
        <section className="card stack" aria-label={t("lookupApp.results")}>
          <JobStatus outcome={outcome} label={t("wordsApp.lists.loading")} />
          {Object.values(query).every((condition) => !condition) ? (
            <>
              <p className="soft">{t("lookupApp.start")}</p>
              <div className="row">
                <Button onClick={() => edit({ length: 2 })}>{t("lookup.kinds.twos")}</Button>
                <Button onClick={() => edit({ length: 3 })}>{t("lookup.kinds.threes")}</Button>
              </div>
            </>
          ) : (
            list && (
              <WithMeanings letters={list.lexicon.alphabet} list={list.name}>
                <SearchResults key={JSON.stringify([list.name, query])} list={list} query={query} />
              </WithMeanings>
            )
          )}
        </section>
      </div>
    </SectionPage>
  );
}
