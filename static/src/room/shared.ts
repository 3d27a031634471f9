import { signal } from "@preact/signals";

interface Shared {
  name: string;
  get: () => unknown;
  set: (value: unknown) => void;
}

/** Whether a presenter leads this page, so that no feature may move its player. */
export const following = signal(false);

/** Whether this follower's room is voting, so that nothing may show the answer. */
export const voting = signal(false);

export const sharedValues = signal<Shared[]>([]);

/**
 * Mirrors a small JSON value from the presenter to the followers. `get` may read signals.
 * `set` runs after the workspace and the step are in place, and its value comes from another's page.
 */
export function shareInRoom(name: string, get: Shared["get"], set: Shared["set"]): void {
  sharedValues.value = [...sharedValues.peek(), { name, get, set }];
}
