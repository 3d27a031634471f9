/** A Web Worker. The first of a page loads the engine, and each of the others runs it. */
import { answer, host, start } from "../host";
import { load } from "../load";
import type { ToWorker } from "../messages";

addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  if (message.kind === "load") load(message.url, message.phrases);
  else if (message.kind === "start") start(message.compiled, message.site, message.language).catch(reportError);
  else if (message.kind === "ask") answer(message.request, message.upload);
  else host.cancel();
});
