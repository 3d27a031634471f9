import { IconButton } from "../ui/Icon";
import { showHelp } from "./Help";
import { Slot } from "./slots";
import { toggleTheme } from "./theme";

export function Masthead() {
  return (
    <>
      <nav class="masthead-group" aria-label="Main">
        <Slot name="navigation" />
      </nav>
      <div class="masthead-group settings">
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
