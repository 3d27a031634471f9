import { useSignal } from "@preact/signals";
import { rememberStep } from "../documents/restore";
import { replaying } from "../store/run";
import { offline } from "../store/start";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { showHelp } from "./Help";
import { Locales } from "./Locales";
import { Settings } from "./Settings";
import { Slot } from "./slots";
import { toggleTheme } from "./theme";

export function Masthead() {
  const unfolded = useSignal(false);
  return (
    <>
      <nav class="masthead-group" aria-label={t("Main")}>
        <Slot name="navigation" />
      </nav>
      <span class="masthead-more">
        <IconButton
          icon="more"
          label={t("Settings, sharing and help")}
          pressed={unfolded.value}
          onClick={() => {
            unfolded.value = !unfolded.value;
          }}
        />
      </span>
      <div class={unfolded.value ? "masthead-group actions unfolded" : "masthead-group actions"}>
        {!replaying.value && <Settings />}
        <Slot name="actions" />
        {!offline && <Locales before={rememberStep} />}
        <IconButton icon="theme" label={t("Switch between light and dark")} onClick={toggleTheme} />
        <IconButton icon="help" label={t("Help and keys")} onClick={showHelp} />
      </div>
    </>
  );
}
