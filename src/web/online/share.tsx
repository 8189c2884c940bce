import { type ReactNode, use, useState } from "react";
import { encode } from "uqr";
import { useT } from "../platform/language.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { SelectField } from "../ui/fields.tsx";
import { NetworkUrls } from "./hosting.tsx";
import type { LiveGame } from "./live-game.ts";
import styles from "./online.module.css";

const OWN_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

export function Invitation({ live }: { readonly live: LiveGame }): ReactNode {
  const t = useT();
  return <Share route={`/online/${live.id}`} label={t("onlineApp.share.link")} note={t("onlineApp.share.watch")} />;
}

export function PrivateLinkDialog({ live, onClose }: { readonly live: LiveGame; onClose(): void }): ReactNode {
  const t = useT();
  const route = `/online/${live.id}/${live.token}`;
  return (
    <Dialog title={t("onlineApp.share.move")} onClose={onClose}>
      <Share route={route} label={t("onlineApp.share.private")} note={t("onlineApp.share.secret")} />
    </Dialog>
  );
}

/** A route as a link and a QR code, under an address that other devices can open, if there is one. */
function Share({ route, label, note }: Record<"route" | "label" | "note", string>): ReactNode {
  const t = useT();
  const networkUrls = use(NetworkUrls);
  const isOwnComputer = OWN_COMPUTER.test(location.hostname);
  const bases = isOwnComputer && networkUrls.length > 0 ? networkUrls : [location.origin + location.pathname];
  const [base, setBase] = useState(bases[0]);
  const link = `${base}#${route}`;
  return (
    <>
      <QrCode text={link} />
      <CopyField label={label} text={link} />
      {bases.length > 1 && (
        <SelectField<string>
          label={t("onlineApp.share.network")}
          value={base}
          options={bases.map((value) => ({ value, label: value }))}
          onChange={setBase}
        />
      )}
      <p className="soft">{note}</p>
      {isOwnComputer && networkUrls.length === 0 && (
        <p className={styles.warning}>
          {t("onlineApp.share.localOnly")} <code>plansza serve --host 0.0.0.0</code>
        </p>
      )}
    </>
  );
}

function QrCode({ text }: { readonly text: string }): ReactNode {
  const t = useT();
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg className={styles.code} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("onlineApp.share.code")}>
      <path d={path} />
    </svg>
  );
}
