import { signal } from "@preact/signals";
import { saveWorkspace } from "../documents/FileMenu";
import { linkTo, onLoopback } from "../documents/link";
import { step } from "../store/story";
import { workspace } from "../store/workspace";
import { t } from "../text";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Framing } from "./Framing";

/** The dialog is open while this is set. A workspace that is too big has no link. */
const sharing = signal<{ link?: string } | undefined>(undefined);

async function share(): Promise<void> {
  sharing.value = { link: await linkTo({ workspace: workspace.peek(), step: step.peek()?.id }) };
}

export function ShareButton() {
  return (
    <button type="button" class="button quiet" onClick={share}>
      {t("Share")}
    </button>
  );
}

export function ShareDialog() {
  if (!sharing.value) return null;
  const { link } = sharing.value;
  return (
    <Dialog
      title={t("Share")}
      onClose={() => {
        sharing.value = undefined;
      }}
    >
      {link ? (
        <>
          <CopyField label={t("A link to this program, at this step")} text={link} />
          <p class="muted">
            {t("The link itself holds the program, its data files and its settings. The server keeps nothing.")}
          </p>
          {onLoopback && (
            <p class="note">
              {t(
                "The link names this computer. It works for someone who runs Shufflescope at the same address; for anyone else, send the file.",
              )}
            </p>
          )}
        </>
      ) : (
        <p class="note warning">
          {t("This workspace is too big for a link. Send it as a file, which File, Open reads.")}
        </p>
      )}
      <Framing link={link} />
      <button type="button" class={link ? "button" : "button primary"} onClick={saveWorkspace}>
        <Icon name="download" /> {t("Save as a file")}
      </button>
    </Dialog>
  );
}
