import { computed } from "@preact/signals";
import { offline } from "../store/start";
import { step, story } from "../store/story";
import type { CloseUp } from "../store/wire";
import { t } from "../text";
import { labOpen } from "./Lab";
import { open } from "./state";

const currentJob = computed(() => step.value?.job);
const currentQuery = computed(() => step.value?.query);

/** The first view of each tab of each group: enough to reach all the others. */
function entries(): CloseUp[][] {
  const groups = new Map<string, Map<string, CloseUp>>();
  const [job, query] = [currentJob.value, currentQuery.value];
  for (const view of story.value.closeUps.values()) {
    const elsewhere =
      query === undefined || view.about.query === undefined
        ? job !== undefined && (view.about.job ?? job) !== job
        : view.about.query !== query;
    if (!view.tab || elsewhere) continue;
    const group = groups.get(view.group ?? view.id) ?? new Map<string, CloseUp>();
    if (!group.has(view.tab)) groups.set(view.group ?? view.id, group.set(view.tab, view));
  }
  return [...groups.values()].map((group) => [...group.values()]);
}

/** What the pane shows when the step has no close-up of its own. */
export function Contents() {
  const groups = entries();
  return (
    <div class="closeup-contents">
      <p class="muted">
        {groups.length > 0
          ? t("Click a part of the diagram to look inside it, or choose here.")
          : t("Nothing has run yet. Once an action starts a job, its tasks and shuffles can be opened here.")}
      </p>
      {groups.map((views) => (
        <section key={views[0]?.id} class="closeup-section">
          <h3>{views[0]?.groupName}</h3>
          <div class="row">
            {views.map((view) => (
              <button key={view.id} type="button" class="button" title={view.title} onClick={() => open(view.id)}>
                {view.tab}
              </button>
            ))}
          </div>
        </section>
      ))}
      {!offline && (
        <section class="closeup-section">
          <h3>{t("On its own")}</h3>
          <button
            type="button"
            class="button"
            onClick={() => {
              labOpen.value = true;
            }}
          >
            {t("Reservoir lab")}
          </button>
        </section>
      )}
    </div>
  );
}
