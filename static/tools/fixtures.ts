/** Small stories, and a server that a test speaks for. */
import type { Part, Reply, Scene, Step, Workspace } from "../src/store/wire";

export const workspaceOf = (program: string): Workspace => ({ program, runtime: "core" });

export const stepOf = (id: string, more: Partial<Step> = {}): Step => ({
  id,
  kind: "call",
  chapter: "Lineage",
  caption: id,
  scene: "lineage",
  ...more,
});

export function partsOf(steps: (string | Step)[], nodes = 1): Part[] {
  const element = { kind: "rdd", card: { title: "" } } as const;
  const scene: Scene = {
    id: "lineage",
    kind: "lineage",
    title: "Lineage",
    canvas: true,
    width: 0,
    height: 0,
    elements: Object.fromEntries(Array.from({ length: nodes }, (_, id) => [id, element])),
    table: { columns: [], rows: [], outcomes: 0, elements: [] },
  };
  return [{ scene }, { steps: steps.map((each) => (typeof each === "string" ? stepOf(each) : each)) }];
}

class Socket extends EventTarget {
  static readonly OPEN = 1;
  static current: Socket;
  readonly readyState = Socket.OPEN;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    super();
    Socket.current = this;
  }

  send(text: string): void {
    requests.push(JSON.parse(text));
  }
}
Object.assign(globalThis, { WebSocket: Socket });

interface Request {
  id: number;
  service?: string;
  workspace?: Workspace;
  sameFiles?: boolean;
}

const requests: Request[] = [];

export const server = {
  requests,
  /** Replies to the newest request, unless the reply names another. */
  reply(reply: Partial<Reply>): void {
    Socket.current.onmessage?.({ data: JSON.stringify({ id: requests.at(-1)?.id, ...reply }) });
  },
  answer(parts: Part[], id = requests.at(-1)?.id): void {
    for (const data of parts) this.reply({ id, kind: "data", data });
    this.reply({ id, kind: "done" });
  },
};
