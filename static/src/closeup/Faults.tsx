import { effect, signal } from "@preact/signals";
import { failure, latest, running, stopped } from "../store/run";
import { goToId, step, story } from "../store/story";
import type { CloseUp, Fault } from "../store/wire";
import { changeWorkspace, tidyWorkspace, workspace } from "../store/workspace";
import { rich, t } from "../text";
import { quiet } from "../text/tags";
import { Icon, IconButton } from "../ui/Icon";
import { notify } from "../ui/notices";
import { Picture } from "./Picture";
import { followStory, open } from "./state";

/** The cost of the faults before the last change to them, to set the new ones against. */
const earlierCost = signal<{ program: string; view: CloseUp } | undefined>(undefined);

function setFaults(faults: Fault[]): void {
  const view = story.peek().closeUps.get("recovery");
  if (view) earlierCost.value = { program: story.peek().workspace.program, view };
  changeWorkspace({ faults: faults.length > 0 ? faults : undefined });
}

/** Adds a fault to the workspace, and goes to where it strikes. */
export function addFault(fault: Fault): void {
  const faults = workspace.peek().faults ?? [];
  // Until the run with the last fault arrives, the picture still offers that fault.
  if (running.peek() && JSON.stringify(faults.at(-1)) === JSON.stringify(fault)) return;
  setFaults([...faults, fault]);
  const stop = effect(() => {
    if (running.value) return;
    queueMicrotask(() => {
      stop();
      goToId(`fault/${faults.length}`);
      followStory();
      open(`fault/${faults.length}`);
    });
  });
}

/** Removes the faults that a finished run had no place for. A run that fails says nothing about them. */
export function dropStaleFaults(): void {
  const { closeUps, workspace: ran } = latest.value;
  if (running.value || stopped.value || failure.value || ran !== workspace.peek()) return;
  const notices = (ran.faults ?? []).map((_, index) => closeUps.get(`stale/${index}`)?.frames[0]?.caption);
  if (!notices.some(Boolean)) return;
  for (const notice of notices) if (notice) notify(notice);
  queueMicrotask(() => tidyWorkspace({ faults: ran.faults?.filter((_, index) => !notices[index]) }));
}

export function BreakButton() {
  const next = step.value?.next;
  const count = workspace.value.faults?.length ?? 0;
  if (!next && count === 0) return null;
  const id = next
    ? ["break", next.job, next.lastRdd, next.task].filter((part) => part !== undefined).join("/")
    : "recovery";
  return (
    <button type="button" class="button quiet" onClick={() => open(id)}>
      <Icon name="bolt" />
      {next ? t("Break something") : t("Faults")}
      {count > 0 && <span class="badge">{count}</span>}
    </button>
  );
}

export function FaultList() {
  const faults = workspace.value.faults ?? [];
  if (faults.length === 0) return null;
  return (
    <section class="closeup-section">
      <h3>{t("Faults in this workspace")}</h3>
      <ul class="closeup-faults">
        {faults.map((fault, index) => {
          const name = story.value.closeUps.get(`fault/${index}`)?.title ?? t("Fault {number}", { number: index + 1 });
          return (
            <li key={index}>
              <span>{rich("{name} <quiet>in job {job}</quiet>", { name, job: fault.at.job, quiet })}</span>
              <IconButton
                icon="trash"
                label={t("Remove: {name}", { name })}
                onClick={() => {
                  followStory();
                  setFaults(faults.filter((other) => other !== fault));
                }}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function EarlierCost({ now }: { now: CloseUp }) {
  const earlier = earlierCost.value;
  if (earlier?.program !== story.value.workspace.program || earlier.view.svg === now.svg) return null;
  return (
    <section class="closeup-section">
      <h3>{t("Against what you broke before")}</h3>
      <Picture view={earlier.view} frame={0} />
    </section>
  );
}
