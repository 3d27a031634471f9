/** In a worker: what web/site/wasm runs on. */
import type { Site } from "../store/wire";
import type { Compiled, FromEngine } from "./messages";

declare function importScripts(url: string): void;
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };
declare const Viz: typeof import("@viz-js/viz");
declare const Go: new () => {
  importObject: { gojs: Record<string, (stack: number) => void> };
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
};

const grownBytes = 256 << 20;
const chunkBytes = 1 << 20;

const tell = (message: FromEngine) => postMessage(message);

let memory: WebAssembly.Memory;
let graphviz: Awaited<ReturnType<typeof Viz.instance>>;
let graphvizBroke = false;
let input = { upload: new Blob(), at: 0, unread: new Uint8Array() };

/** Go calls these, and adds answer and cancel. */
export const host = {
  answer(_request: string): void {},
  cancel(): void {},

  send: (text: string) => tell({ kind: "data", text }),

  end(failure: string, repeatable: boolean): void {
    const spent = graphvizBroke || memory.buffer.byteLength > grownBytes;
    tell({ kind: "done", failure: JSON.parse(failure) ?? undefined, repeatable: repeatable && !graphvizBroke, spent });
  },

  abort: (failure: string) => tell({ kind: "died", of: JSON.parse(failure) }),

  graphviz(dot: string, format: string): { text?: string; error?: string } {
    try {
      return { text: graphviz.renderString(dot, { format }) };
    } catch (error) {
      graphvizBroke = true;
      return { error: String(error) };
    }
  },

  read(most: number): Uint8Array {
    const { upload, at } = input;
    if (input.unread.length === 0 && at < upload.size) {
      const unread = new Uint8Array(new FileReaderSync().readAsArrayBuffer(upload.slice(at, at + chunkBytes)));
      input = { upload, at: at + chunkBytes, unread };
      tell({ kind: "read", done: at / upload.size });
    }
    const piece = input.unread.subarray(0, most);
    input.unread = input.unread.subarray(most);
    return piece;
  },
};

export function answer(request: string, upload = new Blob()): void {
  input = { upload, at: 0, unread: new Uint8Array() };
  host.answer(request);
}

/** Go has written its last words to the console by now. Only they tell a device that is out of memory from a bug. */
function watchForDeath(go: InstanceType<typeof Go>): void {
  let outOfMemory = false;
  const { log } = console;
  console.log = (text) => {
    outOfMemory ||= /^(fatal error|runtime): out of memory/m.test(text);
    log(text);
  };
  go.exit = () => tell({ kind: "died", of: outOfMemory ? "memory" : "bug" });
  addEventListener("error", (event) => {
    event.preventDefault();
    console.warn(event.message);
    tell({ kind: "died", of: /call stack|recursion/i.test(event.message) ? "depth" : "bug" });
  });
}

/** Go reports each growth of its memory before it uses it, so one sudden, huge allocation is caught too. */
function capMemory({ importObject: { gojs } }: InstanceType<typeof Go>, most: number): void {
  const grown = gojs["runtime.resetMemoryDataView"];
  gojs["runtime.resetMemoryDataView"] = (stack) => {
    grown?.(stack);
    if (memory.buffer.byteLength <= most) return;
    tell({ kind: "died", of: "memory" });
    throw new RangeError(String(most));
  };
}

export async function start({ module, script, phrases }: Compiled, site: Site, language: string): Promise<void> {
  const url = URL.createObjectURL(script);
  importScripts(url);
  URL.revokeObjectURL(url);
  const go = new Go();
  watchForDeath(go);
  capMemory(go, site.memoryBytes);
  const [instance, viz] = await Promise.all([WebAssembly.instantiate(module, go.importObject), Viz.instance()]);
  [memory, graphviz] = [instance.exports.mem as WebAssembly.Memory, viz];
  Object.assign(globalThis, { host: Object.assign(host, { limits: JSON.stringify(site.limits), language, phrases }) });
  go.run(instance).catch(reportError);
  tell({ kind: "ready" });
}
