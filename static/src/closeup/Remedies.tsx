import { effect } from "@preact/signals";
import { setConfig } from "../compose/gestures";
import { running } from "../store/run";
import { goToId, story } from "../store/story";
import type { CloseUp, Setting } from "../store/wire";
import { workspace } from "../store/workspace";
import { open } from "./state";

/** Shows a verdict at its last frame, where it has turned. If the change has done away with it, its operator's first one stands in. */
function showTurned({ id, about }: CloseUp, wasInStory: boolean): void {
  const { steps, closeUps } = story.peek();
  const isAlike = (other: CloseUp) => other.about.query === about.query && other.about.node === about.node;
  const wanted = closeUps.has(id) || !wasInStory ? id : [...closeUps.values()].find(isAlike)?.id;
  const last = steps.findLast(({ closeUp }) => wanted && closeUp === wanted);
  if (last) goToId(last.id);
  else if (wanted) open(wanted, Number.MAX_SAFE_INTEGER);
}

async function remedy(view: CloseUp, settings: Setting[]): Promise<void> {
  const wasInStory = story.peek().closeUps.has(view.id);
  const before = workspace.peek();
  await setConfig(settings);
  if (workspace.peek() === before) return;
  const stop = effect(() => {
    if (running.value) return;
    queueMicrotask(() => {
      stop();
      showTurned(view, wasInStory);
    });
  });
}

/** A button for each change of settings that would turn a verdict. It writes them into the program. */
export function Remedies({ view }: { view: CloseUp }) {
  return (
    <>
      {view.remedies?.map(({ label, settings }) => (
        <button key={label} type="button" class="button closeup-remedy" onClick={() => remedy(view, settings)}>
          <strong>{label}</strong>
          {settings.map(({ key, value }) => (
            <code key={key}>
              {key.replace("spark.sql.", "")} = {value}
            </code>
          ))}
        </button>
      ))}
    </>
  );
}
