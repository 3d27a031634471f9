/** In a worker: downloads, expands and compiles the engine. */
import { gunzip } from "./gunzip";
import type { FromLoader, LoadProblem } from "./messages";
import { cacheName, expand, expandedURL, filesOf } from "./pack";

const tell = (message: FromLoader) => postMessage(message);

async function download(url: string): Promise<Blob | LoadProblem> {
  tell({ kind: "received", bytes: 0 });
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) return status === 404 ? "gone" : "network";
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      bytes += piece.length;
      tell({ kind: "received", bytes });
      output.enqueue(piece);
    },
  });
  return expand(body.pipeThrough(counter));
}

async function obtain(url: string): Promise<Blob | LoadProblem> {
  // There is no cache without https, or in some private windows.
  const cache = await globalThis.caches?.open(cacheName(new URL(".", url).href, "engine")).catch(() => undefined);
  const kept = await cache?.match(expandedURL(url)).then((found) => found?.blob());
  if (kept) return kept;
  const pack = await download(url).catch(() => "network" as const);
  if (pack instanceof Blob) await cache?.put(expandedURL(url), new Response(pack)).catch(() => {});
  return pack;
}

export async function load(url: string, phrasesURL?: string): Promise<void> {
  try {
    if (!globalThis.WebAssembly) return tell({ kind: "failed", why: "browser" });
    const [pack, phrases] = await Promise.all([
      obtain(url),
      phrasesURL ? gunzip(phrasesURL).catch(() => undefined) : "",
    ]);
    if (phrases === undefined) return tell({ kind: "failed", why: "network" });
    if (!(pack instanceof Blob)) return tell({ kind: "failed", why: pack });
    const files = await filesOf(pack);
    const module = await WebAssembly.compileStreaming(new Response(files.get("engine.wasm")));
    tell({ kind: "loaded", compiled: { module, script: files.get("support.js") ?? new Blob(), phrases } });
  } catch (error) {
    console.warn(error);
    tell({ kind: "failed", why: "browser" });
  }
}
