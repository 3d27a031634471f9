import { signal } from "@preact/signals";
import { ask } from "../socket/socket";
import { failure } from "../store/run";
import type { Script } from "../store/wire";
import { t } from "../text";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { MenuItem } from "../ui/Menu";
import { notifyError } from "../ui/notices";

const script = signal<Script | undefined>(undefined);

function makeScript(): void {
  ask<Script>({ slot: "script", service: "script" }).then((answers) => {
    script.value = answers?.[0];
  }, notifyError);
}

export function ScriptItem() {
  return <MenuItem label={t("A script for real Spark…")} detail={t("Runs under spark-submit")} onClick={makeScript} />;
}

/** Work that is too big for this tool belongs on Spark itself. */
export function ScriptOffer() {
  if (!failure.value || failure.value.kind === "program") return null;
  return (
    <button type="button" class="button" onClick={makeScript}>
      {t("Take it to real Spark…")}
    </button>
  );
}

export function ScriptDialog() {
  if (!script.value) return null;
  const { name, text, command, notes } = script.value;
  return (
    <Dialog
      title={t("Run it on real Spark")}
      onClose={() => {
        script.value = undefined;
      }}
    >
      <p>{t("The script holds the program, its settings and its data files.")}</p>
      <button type="button" class="button primary" onClick={() => download(name, text)}>
        {t("Download {name}", { name })}
      </button>
      <CopyField label={t("Then run")} text={command} />
      {notes?.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </Dialog>
  );
}
