/** The player goes through the frames of a close-up that the user has opened, and then on with the story. */
import { type Aside, aside } from "../player/aside";
import { place, visit } from "../player/sequence";
import { closeUpOpen } from "../shell/panes";
import { t } from "../text";
import { Sentence } from "../ui/terms";
import { browsing, followStory, frame, goToFrame, listing, open, shown } from "./state";

const viewInSight = () => (closeUpOpen.value && !listing.value ? shown.value.view : undefined);

function goOn(): void {
  followStory();
  // A lesson's page was left half read, and comes back first.
  if (!aside.peek()) visit(place.peek() + 1, true);
}

export function framesAside(): Aside | undefined {
  const view = browsing.value ? viewInSight() : undefined;
  if (!view) return undefined;
  const [at, count] = [frame.value, view.frames.length];
  const caption = view.frames[at]?.caption ?? "";
  return {
    text: <Sentence text={caption} />,
    letters: caption.length,
    forward: { run: at < count - 1 ? () => goToFrame(at + 1) : goOn },
    back: at > 0 ? () => goToFrame(at - 1) : followStory,
    frames: count > 1 ? { title: view.title, at, count, go: goToFrame } : undefined,
  };
}

/** Leads through all the frames, of which the story stops at only some, and out again. */
export function FramesButton() {
  const view = viewInSight();
  if (!view) return null;
  if (browsing.value) {
    return (
      <button type="button" class="button quiet" onClick={followStory}>
        {t("Back to the story")}
      </button>
    );
  }
  if (view.frames.length < 2) return null;
  return (
    <button type="button" class="button quiet" onClick={() => open(view.id, 0)}>
      {t("Show each frame")} <span class="badge">{view.frames.length}</span>
    </button>
  );
}
