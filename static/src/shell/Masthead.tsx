import { replaying } from "../store/run";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { showHelp } from "./Help";
import { Settings } from "./Settings";
import { Slot } from "./slots";
import { toggleTheme } from "./theme";

export function Masthead() {
  return (
    <>
      <nav class="masthead-group" aria-label={t("Main")}>
        <Slot name="navigation" />
      </nav>
      <div class="masthead-group">
        {!replaying.value && <Settings />}
        <Slot name="actions" />
        <IconButton icon="theme" label={t("Switch between light and dark")} onClick={toggleTheme} />
        <IconButton icon="help" label={t("Help and keys")} onClick={showHelp} />
      </div>
    </>
  );
}
