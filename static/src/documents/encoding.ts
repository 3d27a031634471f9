import type { Workspace } from "../store/wire";
import { t } from "../text";

/** The format of engine/workspace's Encode, with the step that was shown as one more field. */
const version = 1;

export interface Saved {
  workspace: Workspace;
  step?: string;
}

export function encode({ workspace, step }: Saved): string {
  return JSON.stringify({ version, ...workspace, step });
}

/** Checks only what the page relies on. The server validates the rest, and says what is wrong. */
export function decode(text: string): Saved {
  const { version: found, step, ...workspace } = parse(text);
  if (typeof found === "number" && found > version) {
    throw new Error(
      t(
        "This workspace has format {found}, and this Shufflescope reads up to format {version}. Open it with a newer one.",
        { found, version },
      ),
    );
  }
  if (found !== version || !isWorkspace(workspace)) throw new Error(t("This is not a Shufflescope workspace."));
  return { workspace, step: typeof step === "string" ? step : undefined };
}

function parse(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Error(t("This is not a whole Shufflescope workspace. Save or download it again."));
  }
}

function isWorkspace(candidate: Partial<Record<keyof Workspace, unknown>>): candidate is Workspace {
  const isText = (value: unknown) => typeof value === "string";
  const isListOf = (list: unknown, fits: (item: Record<string, unknown> | null) => boolean) =>
    list === undefined || (Array.isArray(list) && list.every(fits));
  return (
    isText(candidate.program) &&
    isText(candidate.runtime) &&
    isText(candidate.name ?? "") &&
    isText(candidate.language ?? "") &&
    isListOf(candidate.args, isText) &&
    isListOf(candidate.files, (file) => isText(file?.name) && isText(file?.data ?? "")) &&
    isListOf(candidate.faults, (fault) => Boolean(fault?.at))
  );
}
