import { signal, useSignal } from "@preact/signals";
import { choose } from "../files/choose";
import { openFiles } from "../files/open";
import { programOpen } from "../shell/panes";
import { start } from "../store/start";
import { step } from "../store/story";
import { baseName, openWorkspace, workspace } from "../store/workspace";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { IconButton } from "../ui/Icon";
import { Menu, MenuItem } from "../ui/Menu";
import { currentDraftId, type Draft, deleteDraft, listDrafts, openDraft } from "./drafts";
import { encode } from "./encoding";
import "./documents.css";

const draftsOpen = signal(false);

export function saveWorkspace(): void {
  download(`${baseName()}.shufflescope`, encode({ workspace: workspace.peek(), step: step.peek()?.id }));
}

export function chooseAndOpen(): void {
  choose(openFiles);
}

function newProgram(): void {
  openWorkspace({ program: "", runtime: "core" }, { borrowed: true });
  programOpen.value = true;
}

export function FileMenu() {
  return (
    <Menu label="File">
      <MenuItem label="New" detail="An empty canvas" onClick={newProgram} />
      <MenuItem label="Open…" detail="A .py, .ipynb, workspace, data file or event log" onClick={chooseAndOpen} />
      <MenuItem label="Open a folder…" onClick={() => choose(openFiles, { folder: true })} />
      <MenuItem
        label="Drafts…"
        detail="All that you have changed in this browser"
        onClick={() => {
          draftsOpen.value = true;
        }}
      />
      <MenuItem label="The opening example" onClick={() => openWorkspace(start.workspace, { borrowed: true })} />
      <hr />
      <MenuItem label="Save workspace" detail="The program with its files and settings" onClick={saveWorkspace} />
      <MenuItem
        label="Save program"
        detail="The text alone, as a .py file"
        onClick={() => download(`${baseName()}.py`, workspace.peek().program)}
      />
    </Menu>
  );
}

function closeDrafts(): void {
  draftsOpen.value = false;
}

function DraftRow({ draft, remove }: { draft: Draft; remove: () => void }) {
  const asking = useSignal(false);
  const { name, program } = draft.workspace;
  const when = new Date(draft.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const isOpen = draft.id === currentDraftId();
  return (
    <li>
      <button
        type="button"
        class="menu-item"
        onClick={() => {
          closeDrafts();
          if (!isOpen) openDraft(draft);
        }}
      >
        <span>
          <strong>{name || "program.py"}</strong> <span class="muted">{when}</span>{" "}
          {isOpen && <span class="badge">open</span>}
        </span>
        <small class="code muted">{program.trim().split("\n").at(-1)?.slice(0, 200) || "(empty)"}</small>
      </button>
      {asking.value ? (
        <button type="button" class="button" ref={(button) => button?.focus()} onClick={remove}>
          Delete for good
        </button>
      ) : (
        <IconButton
          icon="trash"
          label={`Delete the draft of ${when}`}
          disabled={isOpen}
          onClick={() => {
            asking.value = true;
          }}
        />
      )}
    </li>
  );
}

function DraftList() {
  const drafts = useSignal(listDrafts());
  if (drafts.value.length === 0) return <p class="muted">None yet. Whatever you change is kept here as you type.</p>;
  return (
    <ul class="drafts">
      {drafts.value.map((draft) => (
        <DraftRow
          key={draft.id}
          draft={draft}
          remove={() => {
            deleteDraft(draft);
            drafts.value = listDrafts();
          }}
        />
      ))}
    </ul>
  );
}

export function Drafts() {
  if (!draftsOpen.value) return null;
  return (
    <Dialog title="Drafts" onClose={closeDrafts}>
      <DraftList />
    </Dialog>
  );
}
