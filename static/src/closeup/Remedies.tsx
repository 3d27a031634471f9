import { effect } from "@preact/signals";
import { setConfig } from "../compose/gestures";
import { running } from "../store/run";
import { goToId, story } from "../store/story";
import type { CloseUp, Setting } from "../store/wire";
import { open } from "./state";

/** Makes the change, and shows the verdict's last frame in the run that follows, where it has turned. */
async function remedy(id: string, settings: Setting[]): Promise<void> {
  await setConfig(settings);
  const stop = effect(() => {
    if (running.value) return;
    queueMicrotask(() => {
      stop();
      const { steps, closeUps } = story.peek();
      const last = steps.findLast(({ closeUp }) => closeUp === id);
      if (last) goToId(last.id);
      else open(id, closeUps.get(id)?.frames.length ?? Number.MAX_SAFE_INTEGER);
    });
  });
}

/** A button for each change of settings that would turn a verdict. It writes them into the program. */
export function Remedies({ view }: { view: CloseUp }) {
  return (
    <>
      {view.remedies?.map(({ label, settings }) => (
        <button key={label} type="button" class="button closeup-remedy" onClick={() => remedy(view.id, settings)}>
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
