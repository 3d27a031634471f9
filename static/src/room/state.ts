import { signal } from "@preact/signals";
import { keepOpen } from "../socket/server";
import type { Selection } from "../store/story";
import type { AudienceCount, Ballot, Hello, RoomStatus, Topic, Workspace } from "../store/wire";
import { notify } from "../ui/notices";

export const role = signal<"presenter" | "follower" | undefined>(undefined);

/** It is undefined while the socket is down. */
export const status = signal<RoomStatus | undefined>(undefined);

export interface Bar {
  label: string;
  /** Its length, where the chart's longest has 100. */
  percent: number;
  text: string;
}

/** Lines of text, or a chart. It is data, since no follower may be sent HTML. */
export type Block = string | Bar[];

export interface Question {
  /** Its lesson's id, a slash, and its place there. */
  id: string;
  question: Block[];
  choices: string[];
  /** The index of the right choice. */
  answer?: number;
}

/** A question as the class sees it: without its tally and its answer, until the presenter shows them. */
export interface Poll extends Question {
  /** New each time the voting starts. Ballots name it. */
  round: string;
  /** The presenter's language. */
  locale: string;
  tally?: number[];
}

/** The data of each topic. What pages only tell each other has no Go type, since the server passes it on unread. */
export interface Topics {
  files: Workspace["files"] | null;
  /** `opening` changes when the presenter opens another document. */
  workspace: { workspace: Workspace; opening: string };
  view: {
    step: string;
    animate: boolean;
    selection?: Selection;
    closeUpOpen: boolean;
    shared: Record<string, unknown>;
  };
  poll: Poll | null;
  /** The ballots that are in the tally, by voter. */
  counted: Record<string, Ballot>;
  end: null;
  vote: Ballot;
  /** This follower's ballot in the tally, or one of no poll. */
  receipt: Ballot;
  status: RoomStatus;
  audience: AudienceCount;
  refused: string;
}

export type Message = { [T in Topic]: { topic: T; data: Topics[T] } }[Topic];

export interface Line {
  send<T extends Topic>(topic: T, data: Topics[T]): void;
  close(): void;
}

interface Handlers {
  /** Called on each connection, which starts with nothing. */
  connected(): void;
  heard(message: Message): void;
  refused(): void;
}

/** Stays connected to a room until it is closed or refused. */
export function connect(hello: Hello, { connected, heard, refused }: Handlers): Line {
  let socket: WebSocket;
  const close = keepOpen("room/socket", (opening) => {
    socket = opening;
    socket.onopen = () => {
      socket.send(JSON.stringify(hello));
      connected();
    };
    socket.onclose = () => {
      if (socket === opening) status.value = undefined;
    };
    socket.onmessage = (event) => {
      const message: Message = JSON.parse(event.data);
      if (message.topic === "refused") {
        notify(message.data, { problem: true });
        refused();
        return;
      }
      if (message.topic === "status") status.value = message.data;
      heard(message);
    };
  });
  return {
    send: (topic, data) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ topic, data })),
    close() {
      socket.onclose = socket.onmessage = null;
      status.value = undefined;
      close();
    },
  };
}

/** A code in two halves, which is easier to read off a screen. */
export function spaced(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
