import { batch, signal } from "@preact/signals";
import { configured } from "../compose/gestures";
import { composerOpen } from "../compose/state";
import { closeUpOpen } from "../shell/panes";
import type { Workspace } from "../store/wire";
import { changeWorkspace, workspace } from "../store/workspace";
import { notifyError } from "../ui/notices";
import { type ReviewedRun, reviewed } from "./review";

/** The run that the newest one is compared with. */
export const pinned = signal<ReviewedRun | undefined>(undefined);

/** What covers the diagram, if anything does. */
export const view = signal<"pinned" | "singleStage" | undefined>(undefined);

export function show(wanted: typeof view.value): void {
  batch(() => {
    view.value = wanted;
    if (wanted) closeUpOpen.value = composerOpen.value = false;
  });
}

/** Pins the run on screen and makes a change, whose run comes to stand beside it. */
export function compareWith(change?: Partial<Workspace>): void {
  batch(() => {
    pinned.value = reviewed.value;
    if (change) changeWorkspace(change);
    show("pinned");
  });
}

const adaptiveKey = "spark.sql.adaptive.enabled";

export const isAdaptive = () => !reviewed.value?.hasQueries || reviewed.value.adaptive;

export function compareAdaptive(): void {
  configured([{ key: adaptiveKey, value: String(!isAdaptive()) }], (program) => compareWith({ program })).catch(
    notifyError,
  );
}

export const otherRuntime = () => (workspace.value.runtime === "core" ? "pyspark" : "core");

export function unpin(): void {
  batch(() => {
    pinned.value = view.value = undefined;
  });
}

export function returnToPinned(): void {
  batch(() => {
    workspace.value = pinned.value?.story.workspace ?? workspace.value;
    unpin();
  });
}
