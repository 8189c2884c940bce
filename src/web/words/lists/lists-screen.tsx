import { Download, ExternalLink, Trash2, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SJP, SJP_PAGE } from "../../../words/lexicon/known-lists.ts";
import { useT } from "../../platform/language.ts";
import { notify } from "../../platform/notices.ts";
import { useTask } from "../../platform/use-task.ts";
import { Button, FileButton } from "../../ui/button.tsx";
import { Progress, SelectField } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { ask } from "../../ui/question.tsx";
import { WordsAppError } from "../errors.ts";
import { describeList, listOptions, useLists } from "./catalogue.ts";
import { useChosenList } from "./list-field.tsx";
import { buildList, couldBeSjp, exportList, keepList, nameFor } from "./list-files.ts";
import styles from "./lists.module.css";
import { ownLists } from "./own-lists.ts";
import { ListCheck } from "./word-check.tsx";
import type { Compiled } from "./worker.ts";

export function ListsScreen(): ReactNode {
  const t = useT();
  const lists = useLists();
  const task = useTask();
  const [chosen, setChosen] = useState<string>();
  const [report, setReport] = useState<readonly string[]>([]);
  const consulted = useChosenList(lists, chosen);

  const add = (file: File, nameOf: (file: File, list: Compiled) => string): void =>
    task.start(async (signal) => {
      setReport([]);
      const list = await buildList(file, signal);
      const name = nameOf(file, list);
      const account = await keepList(name, list);
      if (!account) return;
      setReport(account);
      setChosen(name);
    });
  const remove = async (name: string): Promise<void> => {
    const question = t("lexicon.ask.remove", { name });
    if (!(await ask({ question, answer: t("wordsApp.lists.remove", { name }), isFinal: true }))) return;
    await ownLists.remove(name);
    setReport([]);
    notify({ text: t("lexicon.removed", { name }) });
  };

  return (
    <Page title={t("wordsApp.lists.title")}>
      <div className={styles.cards}>
        <section className="card stack">
          <h2>{t("wordsApp.lists.here")}</h2>
          <ul className={styles.lists}>
            {lists.map((list) => (
              <li key={`${list.source} ${list.name}`}>
                <p>
                  <strong>{describeList(t, list.name)}</strong>{" "}
                  <span className="soft">{t(`wordsApp.lists.sources.${list.source}`)}</span>
                </p>
                {list.source === "own" && (
                  <Button variant="quiet" icon={Trash2} iconOnly onClick={() => remove(list.name)}>
                    {t("wordsApp.lists.remove", { name: list.name })}
                  </Button>
                )}
                <Button
                  variant="quiet"
                  icon={Download}
                  iconOnly
                  disabled={task.running}
                  onClick={() => task.start((signal) => exportList(list, signal))}
                >
                  {t("wordsApp.lists.save", { name: describeList(t, list.name) })}
                </Button>
              </li>
            ))}
          </ul>
          <FileButton variant="primary" icon={Upload} disabled={task.running} onFile={(file) => add(file, nameFor)}>
            {t("lexicon.menu.add")}
          </FileButton>
          <p className="note">{t("wordsApp.lists.addHint")}</p>
          {task.running && (
            <div className={styles.working}>
              <Progress label={t("wordsApp.lists.working")} />
              <Button onClick={task.cancel}>{t("app.cancel")}</Button>
            </div>
          )}
          <output className={styles.report}>{report.join(" ")}</output>
        </section>

        <div className="stack">
          <section className="card stack">
            <h2>{t("wordsApp.lists.lookUp")}</h2>
            <SelectField
              label={t("wordGame.settings.lexicon")}
              value={consulted.name}
              options={listOptions(t, lists)}
              onChange={(name) => setChosen(name)}
            />
            <ListCheck list={consulted} />
          </section>
          <section className="card stack">
            <h2>{t("wordsApp.lists.sjp")}</h2>
            <p>
              {t("wordsApp.lists.sjpLacking")} {t("wordsApp.lists.sjpHint")}
            </p>
            <div className={styles.working}>
              <a href={SJP_PAGE} target="_blank" rel="noreferrer">
                {t("wordsApp.lists.sjpLink")} <ExternalLink size="0.9em" aria-hidden />
              </a>
              <FileButton icon={Upload} disabled={task.running} onFile={(file) => add(file, nameAsSjp)}>
                {t("wordsApp.lists.sjpAdd")}
              </FileButton>
            </div>
            <p className="note">{t("lexicon.sjpCredit")}</p>
          </section>
        </div>
      </div>
    </Page>
  );
}

function nameAsSjp(file: File, list: Compiled): string {
  if (!couldBeSjp(list)) throw new WordsAppError("not-sjp", { count: list.size }).inFile(file.name);
  return SJP;
}
