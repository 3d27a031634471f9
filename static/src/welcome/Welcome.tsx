import { computed } from "@preact/signals";
import { openComposer } from "../compose";
import { chooseAndOpen, newProgram } from "../documents/FileMenu";
import type { Aside } from "../player/aside";
import { role } from "../room/state";
import { replaying } from "../store/run";
import { offline, start } from "../store/start";
import { step, stepIndex } from "../store/story";
import { program } from "../store/workspace";
import { t } from "../text";

export const onTheExample = computed(
  () => !offline && !replaying.value && program.value === (start.opening ?? start.workspace).program,
);

function composeAfresh(): void {
  newProgram();
  openComposer();
}

function Welcome({ lead, text }: { lead: string; text: string }) {
  return (
    <div class="welcome">
      <p>
        <strong>{lead}</strong> {text}
      </p>
      <nav class="row" aria-label={t("Other ways in")}>
        <a class="button" href={start.course}>
          {t("Start the course")}
        </a>
        <button type="button" class="button" onClick={composeAfresh}>
          {t("Compose a graph")}
        </button>
        <button type="button" class="button" onClick={chooseAndOpen}>
          {t("Open your program or log…")}
        </button>
      </nav>
    </div>
  );
}

/** It stands in place of the opening example's first caption, and of its last. */
export function welcomeAside(): Aside | undefined {
  if (!onTheExample.value || role.value) return undefined;
  if (stepIndex.value === 0) {
    const lead = t("See what Apache Spark does with a program, record by record.");
    const text = t("This one counts words. Press Next to watch it run.");
    return { text: <Welcome lead={lead} text={text} />, letters: 0, alone: true };
  }
  if (step.value?.kind !== "end") return undefined;
  const text = t("Change the program and it runs again, or go on from here.");
  return { text: <Welcome lead={step.value.caption} text={text} />, alone: true };
}
