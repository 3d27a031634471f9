import { type Signal, signal } from "@preact/signals";

const prefix = "shufflescope.1.";

/** Reads what store kept. Storage can be switched off, and then nothing is there. */
export function recall<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(prefix + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value in this browser, or removes it if it is undefined. It reports whether that worked. */
export function store(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(prefix + name);
    else localStorage.setItem(prefix + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The names of all kept values that start so. */
export function storedNames(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix + start) ? [key.slice(prefix.length)] : [],
    );
  } catch {
    return [];
  }
}

/** A signal whose value outlives a reload. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const kept = signal(recall<T>(name) ?? initial);
  kept.subscribe((value) => store(name, value));
  return kept;
}
