/** What the page's modules need under Node: a document, storage, and style sheets that load as nothing. */
import { register } from "node:module";
import { GlobalRegistrator } from "@happy-dom/global-registrator";

const { setTimeout, clearTimeout } = globalThis;
GlobalRegistrator.register({ url: "http://localhost/" });
// Tests mock Node's own timers.
Object.assign(globalThis, { setTimeout, clearTimeout });

const skipStyles = `export const load = (url, context, next) =>
  url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context)`;
register(`data:text/javascript,${encodeURIComponent(skipStyles)}`);
