/** Fetches the text of a gzipped file. */
export async function gunzip(url: string): Promise<string> {
  const { ok, status, body } = await fetch(url, { cache: "no-cache" });
  if (!ok) throw new Error(String(status));
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
}
