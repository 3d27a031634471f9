/** Where a workspace comes from and is kept: drafts, links and the File menu. */

import { addShortcuts } from "../shell/keys";
import { plug } from "../shell/slots";
import { t } from "../text";
import { Drafts, OwnDraft } from "./DraftList";
import { chooseAndOpen, FileMenu, saveWorkspace } from "./FileMenu";

export function install(): void {
  plug("navigation", FileMenu);
  plug("programBar", OwnDraft);
  plug("overlay", Drafts);
  addShortcuts(
    { keys: ["Mod+o"], does: t("Open a file"), run: chooseAndOpen, whileTyping: true },
    { keys: ["Mod+s"], does: t("Save the workspace"), run: saveWorkspace, whileTyping: true },
  );
}
