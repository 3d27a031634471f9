import { workspace } from "../store/workspace";
import { t } from "../text";
import { Menu } from "../ui/Menu";
import { Slot } from "./slots";

/** The runtime, the cluster and the config keys. The button names only what is not as usual. */
export function Settings() {
  const { runtime, cores, executors, conf = {} } = workspace.value;
  const keys = Object.keys(conf).length;
  const unusual = [
    runtime !== "core" && runtime,
    cores && t("{cores, plural, one {# core} other {# cores}}", { cores }),
    executors && t("{executors, plural, one {# executor} other {# executors}}", { executors }),
    keys && t("{keys, plural, one {# key} other {# keys}}", { keys }),
  ].filter(Boolean);
  const label = (
    <>
      {t("Settings")}
      {unusual.length > 0 && <span class="badge">{unusual.join(" · ")}</span>}
    </>
  );
  return (
    <Menu label={label} alignEnd>
      <div class="settings">
        <Slot name="settings" />
      </div>
    </Menu>
  );
}
