/** Getting the engine, and keeping the site for use offline. */
import { signal } from "@preact/signals";
import { locale } from "../text";
import type { Compiled, FromLoader, LoadProblem, ToWorker } from "./messages";
import { site } from "./site";

/** How much of the engine has come, from 0 to 1, or why it does not come. It is undefined unless there is a download. */
export const loading = signal<number | LoadProblem | undefined>(undefined);

export const newWorker = () => new Worker(`${site.root}static/worker.js?${site.version}`);

/** Calls back once it has the engine. After a problem, it can be called again. */
export function download(loaded: (compiled: Compiled) => void): void {
  if (location.protocol === "file:") {
    loading.value = "browser";
    return;
  }
  const loader = newWorker();
  const end = (problem?: LoadProblem) => {
    loader.terminate();
    loading.value = problem;
  };
  loader.onerror = () => end("network");
  loader.onmessage = ({ data: message }: MessageEvent<FromLoader>) => {
    if (message.kind === "received") loading.value = Math.floor((100 * message.bytes) / site.engineBytes) / 100;
    else if (message.kind === "failed") end(message.why);
    else {
      loaded(message.compiled);
      end();
      // Only now, so that it need not download the engine too. Without https there is none, and the site needs a network.
      navigator.serviceWorker?.register(`${site.root}service-worker.js?${locale}`).catch(() => {});
    }
  };
  const whole = (path: string) => new URL(path, document.baseURI).href;
  const phrases = locale === "en" ? undefined : whole("phrases.bin");
  loader.postMessage({ kind: "load", url: whole(site.root + site.engine), phrases } satisfies ToWorker);
}
