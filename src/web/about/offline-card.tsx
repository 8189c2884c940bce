import { CloudDownload, MonitorDown } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useT } from "../platform/language.ts";
import { installer, missingWordLists, programStored, storeWordLists } from "../platform/offline.ts";
import { useStore } from "../platform/use-store.ts";
import { Button } from "../ui/button.tsx";

/** How much of the app would work with no network, and the ways to make it all. */
export function OfflineCard(): ReactNode {
  const t = useT();
  const hasProgram = useStore(programStored);
  const [hasLists, setHasLists] = useState(false);

  useEffect(() => {
    if (hasProgram) void missingWordLists().then((missing) => setHasLists(missing.length === 0));
  }, [hasProgram]);

  const stored = !hasProgram ? "nothing" : hasLists ? "all" : "program";
  return (
    <section className="card stack">
      <h2>{t("app.about.offline")}</h2>
      <p aria-live="polite">{t(`app.about.stored.${stored}`)}</p>
      <div className="row">
        <InstallButton />
        {stored === "program" && (
          <Button icon={CloudDownload} onClick={() => storeWordLists().then(() => setHasLists(true))}>
            {t("app.about.storeLists")}
          </Button>
        )}
      </div>
    </section>
  );
}

/** It shows only while the browser offers to install the app. */
export function InstallButton({ variant }: { readonly variant?: "quiet" }): ReactNode {
  const t = useT();
  const install = useStore(installer);
  if (!install) return null;
  return (
    <Button variant={variant} icon={MonitorDown} onClick={install}>
      {t("app.about.install")}
    </Button>
  );
}
