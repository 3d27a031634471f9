/** What a run's review is for: advice, comparisons, and the cluster's controls. */

import { effect } from "@preact/signals";
import { addShortcuts } from "../shell/keys";
import { addTab, forPrograms, plug } from "../shell/slots";
import { replaying, running } from "../store/run";
import { onUserStep } from "../store/story";
import { hasRuntimes, openings, workspace } from "../store/workspace";
import { t } from "../text";
import { Menu, MenuItem } from "../ui/Menu";
import { AdviceList, adviceTab, markDiagram } from "./Advice";
import { Cluster } from "./Cluster";
import { Comparison } from "./Comparison";
import { Conf } from "./Conf";
import { reviewed } from "./review";
import { shareComparisons } from "./room";
import { SingleStage } from "./SingleStage";
import { compareAdaptive, compareWith, isAdaptive, otherRuntime, pinned, show, unpin, view } from "./state";
import "./compare.css";

function CompareMenu() {
  const run = running.value || !reviewed.value?.measures.length ? undefined : reviewed.value;
  return (
    <Menu label={t("Compare")} alignEnd>
      <MenuItem
        label={t("Pin this run")}
        detail={t("Then change something, and see both runs")}
        disabled={!run}
        onClick={() => compareWith()}
      />
      <MenuItem
        label={isAdaptive() ? t("With AQE off") : t("With AQE on")}
        detail={
          run?.hasQueries ? t("Switches spark.sql.adaptive.enabled") : t("For programs that run DataFrame queries")
        }
        disabled={!run?.hasQueries}
        onClick={compareAdaptive}
      />
      {hasRuntimes.value && (
        <MenuItem
          label={t("With the {runtime} runtime", { runtime: otherRuntime() })}
          detail={t("The same program, where this run is {runtime}", { runtime: workspace.value.runtime })}
          disabled={!run}
          onClick={() => compareWith({ runtime: otherRuntime() })}
        />
      )}
      <MenuItem
        label={t("With a single stage")}
        detail={t("What would be recomputed if there were no shuffle files")}
        disabled={!run?.work.length}
        onClick={() => show("singleStage")}
      />
    </Menu>
  );
}

function toggleComparison(): void {
  if (view.value) show(undefined);
  else if (pinned.value) show("pinned");
  else if (reviewed.value?.measures.length) compareWith();
}

function Reopen() {
  if (!pinned.value) return null;
  return (
    <button type="button" class="button quiet" aria-pressed={view.value === "pinned"} onClick={toggleComparison}>
      {t("Comparison")}
    </button>
  );
}

function Cover() {
  if (view.value === "singleStage") return <SingleStage />;
  return view.value && pinned.value ? <Comparison before={pinned.value} /> : null;
}

export function install(): void {
  plug("settings", Cluster);
  plug("settings", Conf);
  plug("actions", forPrograms(CompareMenu));
  plug("diagramBar", Reopen);
  plug("diagram", Cover);
  addTab({ label: adviceTab, View: () => <AdviceList />, count: () => reviewed.value?.advice.length ?? 0 });
  addShortcuts({
    keys: ["v"],
    does: t("Pin this run to compare it, or show and hide the comparison"),
    run: toggleComparison,
  });
  openings.subscribe(unpin);
  replaying.subscribe(unpin);
  effect(markDiagram);
  effect(() => {
    document.body.classList.toggle("comparing", view.value !== undefined);
  });
  onUserStep(() => {
    view.value = undefined; // a step that the user takes must be seen
  });
  shareComparisons();
}
