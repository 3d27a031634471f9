import { computed, useSignal } from "@preact/signals";
import { isNotebook } from "../editor/cells";
import { voting } from "../room/shared";
import { openTab, type Tab, tabs } from "../shell/slots";
import { language, program } from "../store/workspace";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import "./output.css";

/** It goes by the text and not by the run, so the tabs do not jump from under the pointer when the first result arrives. */
const ofResults = computed(() => language.value === "sql" || isNotebook(program.value, language.value));

function TabButton({ label, count }: Tab) {
  const shown = count?.() ?? 0;
  return (
    <button
      type="button"
      class="tab"
      aria-pressed={openTab.value === label}
      onClick={() => {
        openTab.value = label;
      }}
    >
      {label} {shown > 0 && <span class="badge">{shown}</span>}
    </button>
  );
}

/** The tabs under the editor. */
export function Tabs() {
  const tall = useSignal(false);
  if (voting.value) return <p class="note">{t("The output is hidden while the room votes.")}</p>;
  const open = tabs.value.find(({ label }) => label === openTab.value);
  return (
    <div class={`drawer ${!open ? "shut" : tall.value ? "tall" : ""} ${ofResults.value ? "of-results" : ""}`}>
      <div class="pane-bar">
        <div class="tabs">
          {tabs.value.map((tab) => (
            <TabButton key={tab.label} {...tab} />
          ))}
        </div>
        <IconButton
          icon={open && tall.value ? "down" : "up"}
          label={open && tall.value ? t("Make this panel shorter") : t("Make this panel taller")}
          onClick={() => {
            if (open) tall.value = !tall.value;
            else openTab.value = t("Output");
          }}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="drawer-body" aria-label={open?.label} tabIndex={0} hidden={!open}>
        {open && <open.View />}
      </section>
    </div>
  );
}
