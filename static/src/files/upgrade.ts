/** Earlier releases wrote a format of their own in place of Parquet. A workspace that holds such a file gets the real thing. */

import { textToBase64 } from "../documents/bytes";
import { ask } from "../socket/socket";
import type { DataFile } from "../store/wire";
import { tidyWorkspace } from "../store/workspace";
import { notifyError } from "../ui/notices";
import { dataFiles } from "./data";

/** It is a whole number of base64's groups long, so it starts the encoded file too. */
const mark = textToBase64(/* not wording */ "Shufflescope's stand-in for Parquet,");

/** A damaged file comes back as it was, and is not sent again. */
const answered = new WeakSet<DataFile>();

async function upgrade(all: DataFile[]): Promise<void> {
  const files = all.filter((file) => file.data?.startsWith(mark) && !answered.has(file));
  if (files.length === 0) return;
  const workspace = { program: "", runtime: "pyspark" as const, files };
  const upgraded = await ask<DataFile>({ slot: "upgrade", service: "upgrade", workspace });
  if (!upgraded) return;
  for (const file of upgraded) answered.add(file);
  const now = dataFiles.peek();
  if (files.some((file) => now.includes(file)))
    tidyWorkspace({ files: now.map((file) => upgraded[files.indexOf(file)] ?? file) });
}

export function keepUpgraded(): void {
  dataFiles.subscribe((files) => void upgrade(files).catch(notifyError));
}
