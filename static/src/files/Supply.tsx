import { failure } from "../store/run";
import type { DataFile } from "../store/wire";
import { program } from "../store/workspace";
import { t } from "../text";
import { notify, notifyError } from "../ui/notices";
import { choose } from "./choose";
import { type Chosen, dataFiles, isMadeUp, lastPart, putFiles, readAll } from "./data";
import { newFile } from "./FileDialog";

const glob = /[*?[{]/;

function matching(pattern: string, index: number): string {
  return pattern
    .replace(/\{([^,}]*)[^}]*\}/g, "$1")
    .replace(/\[([^\]])[^\]]*\]/g, "$1")
    .replaceAll("?", "0")
    .replaceAll("*", `part-${index}`);
}

/** A name that the wanted path matches, for the file numbered `index`. The path may be a folder or a glob. */
function fitting(wanted: string, own: string, index: number, count: number): string {
  const name = matching(wanted, index);
  // Spark reads a folder as all its files, and knows a gzipped file by its name.
  const needsFolder =
    name.endsWith("/") || (count > 1 && !wanted.includes("*")) || own.endsWith(".gz") !== name.endsWith(".gz");
  return needsFolder ? `${name.replace(/\/$/, "")}/${lastPart(own)}` : name;
}

async function supply(wanted: string, chosen: Chosen[]): Promise<void> {
  const renamed = chosen.map(({ name, file }, index) => ({ name: fitting(wanted, name, index, chosen.length), file }));
  putFiles(await readAll(renamed));
}

/** The file keeps its own name too, since a program can read it by a name that it computes. */
function supplyCopy(wanted: string, file: DataFile): void {
  const name = fitting(wanted, file.name, 0, 1);
  try {
    putFiles([{ ...file, name }]);
    notify(t("Copied {file} to {name}.", { file: file.name, name }));
  } catch {
    notify(
      t("A copy of {file} would pass the limit for data files. Rename it to {name} under Files.", {
        file: file.name,
        name,
      }),
      {
        problem: true,
      },
    );
  }
}

/** The rows go into a folder of the wanted name, so that their own name shows what they are. */
function supplyMadeUp(wanted: string, { name, data }: DataFile): void {
  try {
    putFiles([{ name: `${matching(wanted, 0).replace(/\/$/, "")}/${name}`, data }]);
  } catch (error) {
    notifyError(error);
  }
}

/** The files that the program does not mention, one of which may be the wanted one under another name. */
function candidates(wanted: string): DataFile[] {
  const sameName = dataFiles.value.filter(
    ({ name }) => lastPart(name).toLowerCase() === lastPart(wanted).toLowerCase(),
  );
  return (
    sameName.length > 0
      ? sameName
      : dataFiles.value.filter(({ name }) => !program.value.includes(name) && !isMadeUp(name))
  ).slice(0, 3);
}

/** Offers to supply the file that the program failed to find, under the name that it asked for. */
export function Supply() {
  const wanted = failure.value?.missingFile;
  const madeUp = failure.value?.madeUp;
  if (!wanted) return null;
  return (
    <>
      <button type="button" class="button primary" onClick={() => choose((chosen) => supply(wanted, chosen))}>
        {glob.test(wanted) ? t("Choose the files…") : t("Choose the file…")}
      </button>
      <button type="button" class="button" onClick={() => newFile(fitting(wanted, "data.txt", 0, 1))}>
        {t("Type or paste it")}
      </button>
      {madeUp && (
        <button type="button" class="button" onClick={() => supplyMadeUp(wanted, madeUp)}>
          {t("Make up rows")}
        </button>
      )}
      {candidates(wanted).map((file) => (
        <button key={file.name} type="button" class="button" onClick={() => supplyCopy(wanted, file)}>
          {t("Use {name}", { name: file.name })}
        </button>
      ))}
    </>
  );
}
