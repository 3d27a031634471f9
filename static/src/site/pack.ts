import { XzReadableStream } from "xz-decompress";

/** Reads the files of a pack, as web/site/pack.go writes it. Each has its media type. */
export async function filesOf(pack: Blob): Promise<Map<string, Blob>> {
  let at = 4 + new DataView(await pack.slice(0, 4).arrayBuffer()).getUint32(0);
  const index: { name: string; type: string; size: number }[] = JSON.parse(await pack.slice(4, at).text());
  const files = new Map<string, Blob>();
  for (const { name, type, size } of index) {
    files.set(name, pack.slice(at, at + size, type));
    at += size;
  }
  return files;
}

/** A file server compresses nothing, so packs come compressed. */
export const expand = (body: ReadableStream<Uint8Array>) => new Response(new XzReadableStream(body)).blob();

/** Several sites can share an origin, and so its caches. */
export const cacheName = (home: string, part: string) => `shufflescope:${home}:${part}`;

/** Where the engine is kept once it is expanded, which takes too long to do for each lesson. */
export const expandedURL = (url: string) => `${url}.expanded`;
