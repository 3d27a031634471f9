/** The editor's undo history also holds the changes to the rest of the workspace: files, faults, runtime and so on. */
import { invertedEffects } from "@codemirror/commands";
import { StateEffect, type Transaction } from "@codemirror/state";
import type { Workspace } from "../store/wire";

type Fields = Partial<Workspace>;

const fieldsChanged = StateEffect.define<{ before: Fields; after: Fields }>();

export const undoableSettings = invertedEffects.of(({ effects }) =>
  effects
    .filter((effect) => effect.is(fieldsChanged))
    .map(({ value }) => fieldsChanged.of({ before: value.after, after: value.before })),
);

/** The effect that records how two workspaces differ beside their programs, or none. */
export function recordSettings(before: Workspace, after: Workspace): StateEffect<unknown>[] {
  const keys = (Object.keys({ ...before, ...after }) as (keyof Workspace)[]).filter(
    (key) => key !== "program" && before[key] !== after[key],
  );
  const pick = (from: Workspace) => Object.fromEntries(keys.map((key) => [key, from[key]]));
  return keys.length > 0 ? [fieldsChanged.of({ before: pick(before), after: pick(after) })] : [];
}

/** What an undo or a redo among these transactions puts back, if anything. */
export function restoredSettings(transactions: readonly Transaction[]): Fields | undefined {
  const restored = transactions
    .filter((each) => each.isUserEvent("undo") || each.isUserEvent("redo"))
    .flatMap(({ effects }) => effects.filter((effect) => effect.is(fieldsChanged)));
  return restored.at(-1)?.value.after;
}
