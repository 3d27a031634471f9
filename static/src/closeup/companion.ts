import type { CloseUp, Step } from "../store/wire";

const [first, last] = [0, Number.POSITIVE_INFINITY];

/** For each kind of step, the kinds of close-up that suit it, best first, with the frame to show. */
const companions: Record<string, Record<string, number>> = {
  stage: { machines: first },
  fetch: { fetch: last },
  task: { task: last },
  write: { route: last },
  result: { machines: last },
  tasks: { machines: last, measured: first },
  "stage-end": { matrix: first, machines: last, measured: first },
  "job-end": { timeline: last },
  "query-job": { timeline: last },
};

/** The picture to show beside a step that has none of its own, if the story holds one that fits. */
export function companionOf(step: Step, views: Iterable<CloseUp>): { id: string; frame: number } | undefined {
  const fitting = [...views].filter(
    ({ about }) =>
      about.job === step.job &&
      (about.stage === undefined || about.stage === step.stage) &&
      (about.partition === undefined || about.partition === step.partition),
  );
  for (const [kind, frame] of Object.entries(companions[step.kind] ?? {})) {
    const view = fitting.find((view) => view.kind === kind);
    if (view) return { id: view.id, frame };
  }
  return undefined;
}
