import { offline } from "../store/start";
import { changeWorkspace, type Runtime, workspace } from "../store/workspace";
import { IconButton } from "../ui/Icon";
import { showHelp } from "./Help";
import { Slot } from "./slots";
import { toggleTheme } from "./theme";

const runtimes: Record<Runtime, string> = {
  core: "Places records as the Scala and Java API does, which the textbooks draw",
  pyspark: "Places records as PySpark does",
};

function RuntimeSwitch() {
  return (
    <fieldset class="switch" disabled={offline}>
      <legend class="muted">Runtime</legend>
      {(Object.keys(runtimes) as Runtime[]).map((runtime) => (
        <button
          key={runtime}
          type="button"
          title={runtimes[runtime]}
          aria-pressed={workspace.value.runtime === runtime}
          onClick={() => changeWorkspace({ runtime })}
        >
          {runtime}
        </button>
      ))}
    </fieldset>
  );
}

export function Masthead() {
  return (
    <>
      <nav class="masthead-group" aria-label="Main">
        <Slot name="navigation" />
      </nav>
      <div class="masthead-group settings">
        <RuntimeSwitch />
        <Slot name="settings" />
      </div>
      <div class="masthead-group">
        <Slot name="actions" />
        <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
        <IconButton icon="help" label="Help and keys" onClick={showHelp} />
      </div>
    </>
  );
}
