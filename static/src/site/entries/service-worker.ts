/**
 * Keeps one whole build of the site for use offline. The network is always asked first,
 * so a site that is published again shows at the next visit.
 */
import { cacheName, expand, expandedURL, filesOf } from "../pack";

/** web/site writes this in front of the script. */
declare const build: { engine: string; pages: Record<string, string> };

interface Extendable extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(name: "install" | "activate" | "fetch", hear: (event: Extendable) => void): void;
};

/** A network that has not answered in this time is not waited for again for a while. */
const [patienceMs, distrustMs] = [3000, 30_000];

const home = self.registration.scope;
/** The page names its language in this script's address. */
const pack = build.pages[location.search.slice(1)] ?? "";
const [pagesCache, engineCache] = [cacheName(home, pack), cacheName(home, "engine")];
const engine = home + build.engine;
let distrustedUntil = 0;

/** One spelling of a file's address. */
const addressOf = (name: string) => home + encodeURIComponent(name.replace(/(^|\/)$/, "$1index.html"));

async function install(): Promise<void> {
  const { ok, body } = await fetch(pack);
  if (!ok || !body) throw new Error(pack);
  const [pages, engines] = [await caches.open(pagesCache), await caches.open(engineCache)];
  const files = [...(await filesOf(await expand(body)))];
  await Promise.all(files.map(([name, file]) => pages.put(addressOf(name), new Response(file))));
  if (!(await engines.match(expandedURL(engine))) && !(await engines.match(engine))) await engines.add(engine);
  await self.skipWaiting();
}

async function forgetOtherBuilds(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(cacheName(home, "")) && name !== pagesCache && name !== engineCache) await caches.delete(name);
  const engines = await caches.open(engineCache);
  for (const kept of await engines.keys()) if (!kept.url.startsWith(engine)) await engines.delete(kept);
  await self.clients.claim();
}

/** English is kept for every reader. */
function inEnglish({ url }: Request): Response {
  const { pathname, searchParams } = new URL(url);
  searchParams.set("lang", "en");
  return Response.redirect(`${home}${pathname.split("/").at(-1)}?${searchParams}`);
}

async function respond(request: Request): Promise<Response> {
  if (request.url === engine) return (await caches.match(engine, { cacheName: engineCache })) ?? fetch(request);
  const name = decodeURIComponent(new URL(request.url).pathname.slice(new URL(home).pathname.length));
  const kept = await caches.match(addressOf(name), { cacheName: pagesCache });
  const distrusted = Date.now() < distrustedUntil;
  if (kept && distrusted) return kept;
  if (!kept && request.mode === "navigate" && name.includes("/")) return fetch(request).catch(() => inEnglish(request));
  // The page does without its recorded answers and its packed script, and must not wait for them.
  if (!kept && !/(answers|app)\.bin$/.test(name)) return fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, distrusted ? 0 : patienceMs));
  const fresh = await Promise.race([fetch(new Request(request, { cache: "no-cache" })).catch(() => null), late]);
  if (fresh === undefined && !distrusted) distrustedUntil = Date.now() + distrustMs;
  return fresh && fresh.status < 500 ? fresh : (kept ?? Response.error());
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOtherBuilds()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(home)) event.respondWith(respond(event.request));
});
