import { choose } from "../files/choose";
import { openFiles } from "../files/open";
import { programOpen } from "../shell/panes";
import { start } from "../store/start";
import { step } from "../store/story";
import { baseName, workspace } from "../store/workspace";
import { t } from "../text";
import { download } from "../ui/download";
import { Menu, MenuItem } from "../ui/Menu";
import { showDrafts } from "./DraftList";
import { openUntouched } from "./drafts";
import { encode } from "./encoding";

export function saveWorkspace(): void {
  download(`${baseName()}.shufflescope`, encode({ workspace: workspace.peek(), step: step.peek()?.id }));
}

export function chooseAndOpen(): void {
  choose(openFiles);
}

export function newProgram(): void {
  openUntouched({ program: "", runtime: "core" });
  programOpen.value = true;
}

export function FileMenu() {
  return (
    <Menu label={t("File")}>
      <MenuItem label={t("New")} detail={t("An empty canvas")} onClick={newProgram} />
      <MenuItem
        label={t("Open…")}
        detail={t("A .py, .ipynb, workspace, data file or event log")}
        onClick={chooseAndOpen}
      />
      <MenuItem label={t("Open a folder…")} onClick={() => choose(openFiles, { folder: true })} />
      <MenuItem label={t("Drafts…")} detail={t("All that you have changed in this browser")} onClick={showDrafts} />
      <MenuItem label={t("The opening example")} onClick={() => openUntouched(start.opening ?? start.workspace)} />
      <hr />
      <MenuItem
        label={t("Save workspace")}
        detail={t("The program with its files and settings")}
        onClick={saveWorkspace}
      />
      <MenuItem
        label={t("Save program")}
        detail={t("The text alone, as a .py file")}
        onClick={() => download(`${baseName()}.py`, workspace.peek().program)}
      />
    </Menu>
  );
}
