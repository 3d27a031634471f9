import { batch, computed, effect, signal } from "@preact/signals";
import { randomId } from "../documents/bytes";
import { decode, encode } from "../documents/encoding";
import { playing } from "../player/playback";
import { wantedLine } from "../player/sequence";
import { closeUpOpen, isNarrow } from "../shell/panes";
import { recall, store } from "../shell/preferences";
import { goToId, selection, step, wantedId } from "../store/story";
import type { Ballot, Workspace } from "../store/wire";
import { borrowWorkspace, isBorrowed, openings, openWorkspace } from "../store/workspace";
import { t } from "../text";
import { notify, notifyError } from "../ui/notices";
import { following, sharedValues } from "./shared";
import { connect, type Line, type Message, type Poll, role, status, type Topics } from "./state";

const poll = signal<Poll | null>(null);
/** No question shows while the presenter is away, perhaps on the way to another lesson: nobody would count a vote. */
export const livePoll = computed(() => (status.value?.presenter && !status.value.present ? null : poll.value));
export const ballot = signal(recall<Ballot>("ballot"));
/** The ballot that the presenter has counted for this browser. */
export const receipt = signal<Ballot | undefined>(undefined);

/** The presenter's newest state. It still arrives while the student explores alone, for the way back. */
const room: { files?: Workspace["files"]; workspace?: Workspace; opening?: string; view?: Topics["view"] } = {};
/** What this page was last given of it. Any other workspace or step is the student's own doing. */
const given = signal<
  { source: Workspace; opening?: string; ownOpening: number; step: string; line: number } | undefined
>(undefined);

let line: Line | undefined;
let presenter: string | undefined;
let stops: (() => void)[] = [];

export function codeInAddress(): string | null {
  return new URLSearchParams(location.search).get("room");
}

function showRoom(): void {
  const { workspace: source, opening, view } = room;
  if (!following.peek() || !source) return;
  const before = given.peek();
  given.value = undefined;
  if (!before || before.opening !== opening) openWorkspace(source, { borrowed: true });
  else if (before.source !== source) borrowWorkspace(source);
  if (view && view.step !== wantedId.peek()) goToId(view.step, view.animate);
  showDetail();
  given.value = { source, opening, ownOpening: openings.peek(), step: wantedId.peek(), line: wantedLine.peek() };
}

function showDetail(): void {
  const paneWasOpen = closeUpOpen.peek();
  selection.value = room.view?.selection;
  for (const { name, set } of sharedValues.peek()) set(room.view?.shared[name]);
  // On a phone the pane covers the diagram, so only its owner opens it.
  closeUpOpen.value = isNarrow() ? paneWasOpen : room.view?.closeUpOpen === true;
}

function checkPresenter({ presenter: found, ended }: Topics["status"]): void {
  presenter ??= found;
  if (!ended && (!found || found === presenter)) return;
  notify(
    ended
      ? t("The presenter has closed the room. You can go on by yourself.")
      : t("This code now belongs to another room."),
  );
  leaveRoom();
}

function heard({ topic, data }: Message): void {
  if (topic === "status") checkPresenter(data);
  else if (topic === "poll") poll.value = data;
  else if (topic === "receipt") receipt.value = data;
  else if (topic === "files")
    room.files = data ?? undefined; // its workspace comes next
  else if (topic === "workspace") {
    // It gets the checks of a link, since it too comes from someone else.
    const arrived = {
      ...decode(encode({ workspace: { ...data.workspace, files: room.files } })).workspace,
      files: room.files,
    };
    Object.assign(room, { workspace: arrived, opening: data.opening });
    showRoom();
  } else if (topic === "view") {
    room.view = data;
    showRoom();
  }
}

function branchOffIfMoved(): void {
  const now = given.value;
  if (!now) return;
  const sameDocument = isBorrowed() && openings.value === now.ownOpening;
  if (!sameDocument || wantedId.value !== now.step || wantedLine.value !== now.line) branchOff();
}

export function comeBack(): void {
  batch(() => {
    playing.value = false;
    following.value = true;
  });
  showRoom();
}

export function branchOff(): void {
  following.value = false;
  given.value = undefined;
}

export function vote(choice: number): void {
  ballot.value = { poll: poll.peek()?.round ?? "", choice };
  store("ballot", ballot.value);
  line?.send("vote", ballot.value);
}

/** A browser has one vote, whichever of its tabs casts it. */
function followOtherTabsBallots(): () => void {
  const read = () => {
    ballot.value = recall<Ballot>("ballot") ?? ballot.peek();
  };
  addEventListener("storage", read);
  return () => removeEventListener("storage", read);
}

export function joinRoom(code: string, { branched = false } = {}): void {
  const voter = recall<string>("voter") ?? randomId();
  store("voter", voter);
  following.value = !branched;
  role.value = "follower";
  line = connect(
    { code, voter },
    {
      connected() {
        receipt.value = undefined;
        if (ballot.value) line?.send("vote", ballot.value);
      },
      heard(message) {
        try {
          heard(message);
        } catch (error) {
          notifyError(error);
        }
      },
      refused: leaveRoom,
    },
  );
  stops = [
    effect(branchOffIfMoved),
    followOtherTabsBallots(),
    // A late joiner's story arrives after the view, and a new step resets what features show.
    step.subscribe(() => queueMicrotask(() => given.peek() && showDetail())),
  ];
}

export function leaveRoom(): void {
  for (const stop of stops) stop();
  line?.close();
  batch(() => {
    role.value = given.value = undefined;
    poll.value = null;
    following.value = false;
  });
  history.replaceState(history.state, "", location.pathname + location.hash);
}
