import { formatSize, textToBase64 } from "../documents/bytes";
import { decode } from "../documents/encoding";
import { openSaved } from "../documents/restore";
import { programOpen } from "../shell/panes";
import { openTab } from "../shell/slots";
import { ask } from "../socket/socket";
import { limits } from "../store/start";
import type { Opened } from "../store/wire";
import { nativeRuntime, openWorkspace } from "../store/workspace";
import { t } from "../text";
import { notify } from "../ui/notices";
import { filesBeside } from "./course";
import { type Chosen, dataFiles, lastPart, putFiles, readAll } from "./data";
import { readText } from "./text";
import { oneOf } from "./WhichOne";

/** Opens files of a kind of its own, and resolves to false if they are not. */
type Opener = (chosen: Chosen[]) => Promise<boolean>;

const openers: Opener[] = [openSavedWorkspace, openProgram];

export function addOpener(opener: Opener): void {
  openers.push(opener);
}

/** Opens a workspace or a program. Whatever no opener knows becomes data. */
export async function openFiles(chosen: Chosen[]): Promise<void> {
  for (const open of openers) if (await open(chosen)) return;
  putFiles(await readAll(chosen));
  programOpen.value = true;
  openTab.value = t("Files");
}

function refuseOver({ name, file }: Chosen, limit: number, flag: string): void {
  if (file.size > limit)
    throw new Error(
      t("{name} has {size}, and the limit is {limit} ({flag}).", {
        name,
        size: formatSize(file.size),
        limit: formatSize(limit),
        flag,
      }),
    );
}

async function openSavedWorkspace(chosen: Chosen[]): Promise<boolean> {
  const workspaces = chosen.filter(({ name }) => /\.shufflescope(\.json)?$/i.test(name));
  if (workspaces.length === 0) return false;
  const saved = await oneOf(workspaces, t("Which workspace do you want to open?"));
  if (!saved) return true;
  refuseOver(saved, 2 * (limits.files + limits.program), "--max-files");
  const data = await readAll(chosen.filter((other) => !workspaces.includes(other)));
  openSaved(decode(await readText(saved)));
  if (data.length > 0) putFiles(data);
  return true;
}

async function programIn(source: Chosen): Promise<Opened | undefined> {
  const isText = /\.(py|scala|sc|sql)$/i.test(source.name);
  refuseOver(source, isText ? limits.program : limits.files, isText ? "--max-program" : "--max-files");
  const files = [{ name: source.name, data: textToBase64(await readText(source)) }];
  const workspace = { program: "", runtime: "pyspark" as const, files };
  return (await ask<Opened>({ slot: "notebook", service: "notebook", workspace }))?.[0];
}

/** An older Zeppelin note ends in .json, as data does. It starts with its paragraphs. */
async function isProgram({ name, file }: Chosen): Promise<boolean> {
  if (!/\.json$/i.test(name)) return /\.(py|scala|sc|sql|ipynb|zpln)$/i.test(name);
  return /^\s*\{\s*"paragraphs"\s*:\s*\[/.test(await file.slice(0, 100).text());
}

async function openProgram(chosen: Chosen[]): Promise<boolean> {
  const verdicts = await Promise.all(chosen.map(isProgram));
  const programs = chosen.filter((_, index) => verdicts[index]);
  if (programs.length === 0) return false;
  const source = await oneOf(programs, t("Which program do you want to open?"));
  if (!source) return true;
  const opened = await programIn(source);
  if (!opened) return true;
  const { program, language } = opened;
  const others = chosen.filter((other) => !programs.includes(other));
  const { kept, tell } = filesBeside(source, program, others);
  const beside = await readAll(kept);
  // People often add the data first and the program second.
  const earlier = dataFiles
    .peek()
    .filter(({ name }) => program.includes(lastPart(name)) && !beside.some((file) => file.name === name));
  const name = lastPart(source.name);
  const runtime = nativeRuntime(language);
  openWorkspace({ name, program, language, runtime, files: [...earlier, ...beside] });
  programOpen.value = true;
  openTab.value = t("Output");
  notify(runtime === "core" ? t("Opened {name}.", { name }) : t("Opened {name} in the pyspark runtime.", { name }));
  tell();
  return true;
}
