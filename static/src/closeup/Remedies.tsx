import { setConfig } from "../compose/gestures";
import type { CloseUp } from "../store/wire";

/** A button for each change of settings that would turn a verdict. It writes them into the program. */
export function Remedies({ view }: { view: CloseUp }) {
  return (
    <>
      {view.remedies?.map(({ label, settings }) => (
        <button key={label} type="button" class="button closeup-remedy" onClick={() => setConfig(settings)}>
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
