/** The files that come with a program from a dropped folder. */

import { formatSize } from "../documents/bytes";
import { limits } from "../store/start";
import { t } from "../text";
import { notify } from "../ui/notices";
import { type Chosen, lastPart } from "./data";

/** A file's path as the program spells it, from the folder that it lies in itself. */
function seenFrom(program: string, name: string): string {
  const from = program.split("/").slice(0, -1);
  const to = name.split("/");
  let shared = 0;
  while (shared < from.length && shared < to.length - 1 && from[shared] === to[shared]) shared++;
  return "../".repeat(from.length - shared) + to.slice(shared).join("/");
}

/** How deep in its path the program names a file: 0 for itself, 1 for its folder, and so on. */
function distance(text: string, name: string): number {
  const parts = name.split("/").filter((part) => part !== "..");
  const found = parts.reverse().findIndex((part) => text.includes(part));
  return found < 0 ? Number.MAX_SAFE_INTEGER : found;
}

/** Keeps the folder's layout. If not all of it fits, the files that the program names come first. */
export function filesBeside(program: Chosen, text: string, others: Chosen[]): { kept: Chosen[]; tell: () => void } {
  const all = others.map(({ name, file }) => ({ name: seenFrom(program.name, name), file }));
  const byNeed = all
    .map((each) => ({ each, distance: distance(text, each.name) }))
    .sort((a, b) => a.distance - b.distance || a.each.file.size - b.each.file.size);
  // A folder of part files is kept whole or not at all, since a part of it would give other results without a sign.
  const tables = new Map<string, Chosen[]>();
  for (const { each } of byNeed) tables.set(tableOf(each.name), [...(tables.get(tableOf(each.name)) ?? []), each]);
  const left = new Set<Chosen>();
  let room = limits.files;
  for (const group of tables.values()) {
    const size = group.reduce((sum, { file }) => sum + file.size, 0);
    if (size <= room) room -= size;
    else for (const each of group) left.add(each);
  }
  const tell = () => {
    const [first] = left;
    if (!first) return;
    notify(
      t("Left out {n, plural, one {{name}} other {# files, such as {name}}}, to stay within {limit} (--max-files).", {
        n: left.size,
        name: first.name,
        limit: formatSize(limits.files),
      }),
      { problem: true },
    );
  };
  return { kept: all.filter((each) => !left.has(each)), tell };
}

/** The folder that Spark wrote a part file into, or else the file itself. */
function tableOf(name: string): string {
  return /^(part-|_SUCCESS)/.test(lastPart(name)) ? name.replace(/(\/[^/]*=[^/]*)*\/[^/]*$/, "") : name;
}
