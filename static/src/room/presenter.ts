/** The presenter's page holds the whole room, and tells the server again after every break. */
import { batch, computed, effect, signal } from "@preact/signals";
import { randomId } from "../documents/bytes";
import { lesson } from "../lessons/state";
import { closeUpOpen } from "../shell/panes";
import { recall, store } from "../shell/preferences";
import { documentHasRun, latest } from "../store/run";
import { selection, step, steppedOnto } from "../store/story";
import { openings } from "../store/workspace";
import { count, countedBallots, keepQuestionsOf, type Polling, polling, publicPoll, type Round } from "./polling";
import { sharedValues } from "./shared";
import { connect, type Line, type Message, role, type Topics } from "./state";

/**
 * What outlives a reload. The presenting tab keeps it, and so does the browser until the room
 * is closed, so that a new tab can take the room over.
 */
interface Kept extends Polling {
  secret: string;
}

const keptAs = "room";

export const followers = signal(0);

/** Each lesson is a new page, whose count of openings starts again. */
const thisPage = randomId();

let line: Line | undefined;
let stopPublishing: (() => void)[] = [];
let stopKeeping: (() => void)[] = [];

const ran = computed(() => latest.value.workspace);

/**
 * The class keeps what it has until the presenter's document has run. That also lets
 * the whole class find the run in the server's cache.
 */
function publishDocument(to: Line): () => void {
  let sent: Topics["workspace"]["workspace"] | undefined;
  return effect(() => {
    if (!documentHasRun.value) return;
    const workspace = ran.value;
    if (!sent || workspace.files !== sent.files) to.send("files", workspace.files ?? null);
    if (workspace !== sent)
      to.send("workspace", {
        workspace: { ...workspace, files: undefined },
        opening: `${thisPage}/${openings.peek()}`,
      });
    sent = workspace;
    to.send("view", {
      step: step.value?.id ?? "",
      animate: steppedOnto.value !== undefined,
      selection: selection.value,
      closeUpOpen: closeUpOpen.value,
      shared: Object.fromEntries(sharedValues.value.map(({ name, get }) => [name, get()])),
    });
  });
}

function publish(to: Line): void {
  const whenChanged = <T extends keyof Topics>(topic: T, data: { value: Topics[T] }) =>
    computed(() => JSON.stringify(data.value)).subscribe(() => to.send(topic, data.value));
  for (const stop of stopPublishing) stop();
  stopPublishing = [publishDocument(to), whenChanged("counted", countedBallots), whenChanged("poll", publicPoll)];
}

function heard({ topic, data }: Message): void {
  if (topic !== "audience") return;
  followers.value = data.followers;
  count(data.ballots);
}

export function tabWasPresenting(): boolean {
  return recall<Kept>(keptAs, "tab") !== undefined;
}

/** Whether this browser has a room that was never closed. */
export function hasRoom(): boolean {
  return recall<Kept>(keptAs) !== undefined;
}

/** The tab's own room, unless the browser's is that room too, and so may be newer. */
function keptRoom(): Kept | undefined {
  const [tabs, browsers] = [recall<Kept>(keptAs, "tab"), recall<Kept>(keptAs)];
  return tabs && tabs.secret !== browsers?.secret ? tabs : browsers;
}

/** An earlier release kept a question as one string. */
function inBlocks(round: Round): Round {
  const { question } = round.question;
  return { ...round, question: { ...round.question, question: Array.isArray(question) ? question : [question] } };
}

export function openRoom({ fresh = false } = {}): void {
  if (line) return;
  const { secret, asked, closed }: Kept = (!fresh && keptRoom()) || { secret: randomId() };
  const opened = connect({ secret }, { connected: () => publish(opened), heard, refused: stepDown });
  line = opened;
  batch(() => {
    role.value = "presenter";
    polling.value = { asked: asked && inBlocks(asked), closed: closed?.map(inBlocks) };
  });
  stopKeeping = [
    lesson.subscribe((now) => keepQuestionsOf(now?.id)),
    polling.subscribe((now) => {
      store(keptAs, { secret, ...now });
      store(keptAs, { secret, ...now }, "tab");
    }),
  ];
}

function stepDown(): void {
  for (const stop of [...stopPublishing, ...stopKeeping]) stop();
  line?.close();
  line = undefined;
  store(keptAs, undefined, "tab");
  batch(() => {
    role.value = undefined;
    polling.value = {};
    followers.value = 0;
  });
}

export function closeRoom(): void {
  if (recall<Kept>(keptAs)?.secret === keptRoom()?.secret) store(keptAs, undefined);
  line?.send("end", null);
  stepDown();
}
