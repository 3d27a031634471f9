import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { locale, t } from "../text";

import { Dialog } from "../ui/Dialog";
import { focusOnce } from "../ui/focus";
import { Icon, IconButton } from "../ui/Icon";
import { type Draft, deleteDraft, listDrafts, openDraft, ownDraft, renameDraft, titleOf } from "./drafts";
import { isHeldElsewhere } from "./holds";
import "./documents.css";

const draftsOpen = signal(false);

export function showDrafts(): void {
  draftsOpen.value = true;
}

function closeDrafts(): void {
  draftsOpen.value = false;
}

/** The first and the last line that say something about the program. */
function excerptOf(program: string): string[] {
  const lines = program.split("\n").filter((line) => /\w/.test(line) && !/^(import|from) /.test(line));
  return [...new Set([lines[0] ?? (program.trim() || t("(empty)")), ...lines.slice(-1)])].map((line) =>
    line.trim().slice(0, 200),
  );
}

function factsOf({ savedAt, fileCount, workspace: { program, runtime } }: Draft): string {
  return [
    new Date(savedAt).toLocaleString(locale === "en" ? undefined : locale, { dateStyle: "medium", timeStyle: "short" }),
    program.trim() && t("{n, plural, one {# line} other {# lines}}", { n: program.trimEnd().split("\n").length }),
    fileCount > 0 && t("{n, plural, one {# data file} other {# data files}}", { n: fileCount }),
    runtime,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Each key is saved, so no way of leaving the field loses the name. */
function TitleField({ draft, done }: { draft: Draft; done: () => void }) {
  return (
    <form
      class="row draft-naming"
      onSubmit={(event) => {
        event.preventDefault();
        done();
      }}
    >
      <input
        aria-label={t("Name of the draft")}
        maxLength={80}
        defaultValue={titleOf(draft)}
        ref={focusOnce}
        onInput={({ currentTarget }) => renameDraft(draft.id, currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {t("Done")}
      </button>
    </form>
  );
}

function DraftRow({ draft, refresh }: { draft: Draft; refresh: () => void }) {
  const doing = useSignal<"naming" | "deleting" | undefined>(undefined);
  const turnTo = (next: typeof doing.value) => () => {
    doing.value = next;
    refresh();
  };
  const title = titleOf(draft);
  const openIn =
    draft.id === ownDraft.value?.id ? t("open in this tab") : isHeldElsewhere(draft.id) && t("open in another tab");
  if (doing.value === "naming") {
    return (
      <li>
        <TitleField draft={draft} done={turnTo(undefined)} />
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        class="menu-item"
        onClick={() => {
          closeDrafts();
          openDraft(draft.id);
        }}
      >
        <span>
          <strong>{title}</strong> {openIn && <span class="badge">{openIn}</span>}
        </span>
        <small class="muted">{factsOf(draft)}</small>
        {excerptOf(draft.workspace.program).map((line) => (
          <small key={line} class="code muted">
            {line}
          </small>
        ))}
      </button>
      <IconButton icon="edit" label={t("Rename {title}", { title })} onClick={turnTo("naming")} />
      {doing.value === "deleting" && !openIn ? (
        <button
          type="button"
          class="button"
          ref={focusOnce}
          onClick={() => {
            deleteDraft(draft);
            refresh();
          }}
        >
          {t("Delete for good")}
        </button>
      ) : (
        <IconButton
          icon="trash"
          label={t("Delete {title}", { title })}
          disabled={Boolean(openIn)}
          onClick={turnTo("deleting")}
        />
      )}
    </li>
  );
}

function DraftList() {
  const drafts = useSignal(listDrafts());
  const refresh = () => {
    drafts.value = listDrafts();
  };
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  if (drafts.value.length === 0)
    return <p class="muted">{t("None yet. Whatever you change is kept here as you type.")}</p>;
  return (
    <ul class="drafts">
      {drafts.value.map((draft) => (
        <DraftRow key={draft.id} draft={draft} refresh={refresh} />
      ))}
    </ul>
  );
}

export function Drafts() {
  if (!draftsOpen.value) return null;
  return (
    <Dialog title={t("Drafts")} onClose={closeDrafts}>
      <DraftList />
    </Dialog>
  );
}

/** Says above the editor which draft this tab writes to. */
export function OwnDraft() {
  const draft = ownDraft.value;
  if (!draft) return null;
  return (
    <button
      type="button"
      class="button quiet own-draft"
      title={t("Rename this draft, or open another")}
      onClick={showDrafts}
    >
      <span>{titleOf(draft) === draft.workspace.name ? t("Draft") : titleOf(draft)}</span>
      <Icon name="down" />
    </button>
  );
}
