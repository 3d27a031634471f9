/** The presenter's page holds the whole room, and tells the server again after every break. */
import { batch, computed, effect, signal } from "@preact/signals";
import { randomId } from "../documents/bytes";
import { closeUpOpen } from "../shell/panes";
import { recall, store } from "../shell/preferences";
import { latest } from "../store/run";
import { selection, step, steppedOnto } from "../store/story";
import { openings } from "../store/workspace";
import { sharedValues } from "./shared";
import { type Ballot, connect, type Line, type Message, type Poll, type Question, role } from "./state";

interface Asked {
  question: Question;
  round: string;
  shown: "question" | "tally" | "answer";
  /** Each voter's choice. */
  votes: Record<string, number>;
}

/** What outlives a reload. The browser keeps it until the room is closed, so a new tab can take the room over. */
interface Kept {
  secret: string;
  asked?: Asked;
}

const keptAs = "room";
const presentsHere = "shufflescope.1.presents";

export const followers = signal(0);
export const asked = signal<Asked | undefined>(undefined);

export const tally = computed(() => {
  const votes = Object.values(asked.value?.votes ?? {});
  return asked.value?.question.choices.map((_, choice) => votes.filter((vote) => vote === choice).length) ?? [];
});

/** The poll without what the presenter still holds back. */
export const publicPoll = computed<Poll | null>(() => {
  if (!asked.value) return null;
  const { question, round, shown } = asked.value;
  return {
    ...question,
    round,
    tally: shown === "question" ? undefined : tally.value,
    answer: shown === "answer" ? question.answer : undefined,
  };
});

// Sharing a workspace only once it has run lets the whole class find that run in the server's cache.
const ran = computed(() => latest.value.workspace);
const ranFiles = computed(() => ran.value.files);
const pollText = computed(() => JSON.stringify(publicPoll.value));

let line: Line | undefined;
let stops: (() => void)[] = [];

function publish(to: Line): void {
  for (const stop of stops) stop();
  stops = [
    ranFiles.subscribe((files) => to.send("files", files ?? null)),
    ran.subscribe((workspace) =>
      to.send("workspace", { workspace: { ...workspace, files: undefined }, opening: openings.peek() }),
    ),
    effect(() =>
      to.send("view", {
        step: step.value?.id ?? "",
        animate: steppedOnto.value !== undefined,
        selection: selection.value,
        closeUpOpen: closeUpOpen.value,
        shared: Object.fromEntries(sharedValues.value.map(({ name, get }) => [name, get()])),
      }),
    ),
    pollText.subscribe(() => to.send("poll", publicPoll.peek())),
  ];
}

function count(ballots: Record<string, Ballot>): void {
  const now = asked.peek();
  if (now?.shown !== "question") return;
  const cast = Object.entries(ballots).filter(([, { poll }]) => poll === now.round);
  asked.value = {
    ...now,
    votes: { ...now.votes, ...Object.fromEntries(cast.map(([voter, { choice }]) => [voter, choice])) },
  };
}

function heard({ topic, data }: Message): void {
  if (topic !== "audience") return;
  followers.value = data.followers;
  count(data.ballots);
}

function markTab(presents: boolean): void {
  try {
    sessionStorage.setItem(presentsHere, presents ? "yes" : "");
  } catch {
    // Without storage, a reload leaves the room.
  }
}

export function tabWasPresenting(): boolean {
  try {
    return Boolean(sessionStorage.getItem(presentsHere)) && hasRoom();
  } catch {
    return false;
  }
}

/** Whether this browser has a room that was never closed. */
export function hasRoom(): boolean {
  return recall<Kept>(keptAs) !== undefined;
}

let stopKeeping: (() => void) | undefined;

export function openRoom({ fresh = false } = {}): void {
  if (line) return;
  const kept = (!fresh && recall<Kept>(keptAs)) || { secret: randomId() };
  const { secret } = kept;
  const opened = connect({ secret }, { connected: () => publish(opened), heard, refused: stepDown });
  line = opened;
  batch(() => {
    role.value = "presenter";
    asked.value = kept.asked;
  });
  markTab(true);
  stopKeeping = asked.subscribe((now) => store(keptAs, { secret, asked: now }));
}

function stepDown(): void {
  for (const stop of stops) stop();
  stopKeeping?.();
  line?.close();
  line = undefined;
  markTab(false);
  batch(() => {
    role.value = asked.value = undefined;
    followers.value = 0;
  });
}

export function closeRoom(): void {
  line?.send("end", null);
  stepDown();
  store(keptAs, undefined);
}

export function askTheRoom(question: Question): void {
  asked.value = { question, round: randomId(), shown: "question", votes: {} };
}

export function closePoll(): void {
  asked.value = undefined;
}

/** Goes from the question to its tally, to its answer, and back to the diagram. */
export function advancePoll(): void {
  const now = asked.peek();
  if (now?.shown === "question") asked.value = { ...now, shown: "tally" };
  else if (now?.shown === "tally" && now.question.answer !== undefined) asked.value = { ...now, shown: "answer" };
  else closePoll();
}
