import { signal } from "@preact/signals";
import { type Chosen, lastPart } from "../files/data";
import { engine } from "../socket/socket";
import type { OpenedLog } from "../store/wire";
import { t } from "../text";

const rollingName = /^events_(\d+)_/;
const databricksName = /^eventlog(?:-(\d{4}-[\d-]+))?(?:\.(?:gz|zip|json))*$/;
/** The first bytes of zstd, lz4, snappy and lzf. */
const codecs = ["(\u00b5/\u00fd", "LZ4Block", "\u0004\u0022M\u0018", "\u0082SNAPPY", "ZV\u0000", "ZV\u0001"];

/** Where a file of a rolling log belongs, as text that sorts. Databricks' newest file is the one without a date. */
function placeOf(name: string): string {
  const dated = databricksName.exec(lastPart(name));
  if (dated) return dated[1] ?? "open";
  return rollingName.exec(lastPart(name))?.[1]?.padStart(12, "0") ?? "";
}

async function head(stream: ReadableStream<Uint8Array>): Promise<string> {
  const reader = stream.getReader();
  const { value } = await reader.read();
  reader.cancel().catch(() => {});
  return String.fromCharCode(...(value?.subarray(0, 256) ?? []));
}

/** Goes by the first bytes, since logs get renamed. A gzipped file may as well be a program's data. */
export async function isLog({ name, file }: Chosen): Promise<boolean> {
  if (placeOf(name) !== "" || /\.zip$/i.test(name)) return true;
  let start = await head(file.stream());
  if (start.startsWith("\u001f\u008b"))
    start = await head(file.stream().pipeThrough(new DecompressionStream("gzip"))).catch(() => "");
  return (
    codecs.some((magic) => start.startsWith(magic)) || /\{\s*"Event"\s*:\s*"(SparkListener|org\.apache|DBC)/.test(start)
  );
}

/** The upload under way: how much of it has gone, from 0 to 1. */
export const uploading = signal<{ name: string; done: number; cancel: () => void } | undefined>(undefined);

/** Has the engine read a log. It resolves to undefined if the upload is cancelled. */
export async function upload(chosen: Chosen[]): Promise<OpenedLog | undefined> {
  const inOrder = chosen.toSorted((a, b) => placeOf(a.name).localeCompare(placeOf(b.name), "en"));
  const name = chosen[0]?.name.split("/")[0] ?? "";

  uploading.peek()?.cancel();
  const stop = new AbortController();
  const cancel = () => stop.abort();
  const tell = (done: number) => {
    uploading.value = { name, done, cancel };
  };
  tell(0);
  try {
    return await engine.readLog(inOrder, tell, stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw new Error(t("{name} cannot be opened as an event log: {why}", { name, why: (error as Error).message }));
  } finally {
    if (uploading.peek()?.cancel === cancel) uploading.value = undefined;
  }
}
