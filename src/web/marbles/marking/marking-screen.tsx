// The screen on which a teacher drops a class's folder, and gets its marks.
import clsx from "clsx";
import { Download, FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { makeMarksCsv } from "../../../messages/marks/csv.ts";
import { makeMarksPage } from "../../../messages/marks/page.ts";
import { download } from "../../platform/files.ts";
import { useT } from "../../platform/language.ts";
import { useStore } from "../../platform/use-store.ts";
import { Button, FilesButton } from "../../ui/button.tsx";
import { ErrorText, Progress } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { chosenFiles, useFolderDrop } from "./folders.ts";
import styles from "./marking.module.css";
import { markFolder, marking, stopMarking, useMarks } from "./marking.ts";
import { MarksTable, Notes } from "./marks-table.tsx";

export function MarkingScreen(): ReactNode {
  const t = useT();
  const { marked, progress, error } = useStore(marking);
  const describer = useMarks();
  const isDraggedOver = useFolderDrop(markFolder);
  const name = t("appMarking.fileName");
  const actions = describer && (
    <>
      <Button icon={Download} onClick={() => download(`${name}.csv`, makeMarksCsv(describer))}>
        {t("appMarking.csv")}
      </Button>
      <Button icon={Download} onClick={() => download(`${name}.html`, makeMarksPage(describer))}>
        {t("appMarking.html")}
      </Button>
    </>
  );

  return (
    <Page title={t("appMarking.title")} actions={actions} className={styles.screen}>
      <section className={clsx("card stack", styles.drop, isDraggedOver && styles.over)}>
        <p>{t(marked ? "appMarking.dropAnother" : "appMarking.drop")}</p>
        {!marked && <pre>{t("appMarking.layout")}</pre>}
        {!marked && <p className="soft">{t("appMarking.about")}</p>}
        <ErrorText error={error} />
        {progress !== undefined && <Progress label={t("appMarking.working")} value={progress} />}
        <div className="row">
          <FilesButton
            variant="primary"
            icon={FolderOpen}
            asksFor="folder"
            onFiles={(files) => void markFolder(chosenFiles(files))}
          >
            {t("appMarking.choose")}
          </FilesButton>
          {progress !== undefined && <Button onClick={stopMarking}>{t("appMarking.stop")}</Button>}
        </div>
      </section>
      {marked && describer && (
        <>
          <p className="soft">
            {t("appMarking.source", { folder: marked.gamesFolder })} {t("marking.table.aboutReplay")}{" "}
            {t("marking.table.aboutScores")} {t("marking.table.aboutPar")}
          </p>
          {marked.skipped.length > 0 && <p>{t("marking.progress.notAFolder", { file: marked.skipped.join(", ") })}</p>}
          <MarksTable describer={describer} />
          <Notes describer={describer} />
        </>
      )}
    </Page>
  );
}
