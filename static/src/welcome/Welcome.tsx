import { computed } from "@preact/signals";
import { openComposer } from "../compose";
import { chooseAndOpen, newProgram } from "../documents/FileMenu";
import type { Aside } from "../player/aside";
import { role } from "../room/state";
import { replaying } from "../store/run";
import { offline, start } from "../store/start";
import { stepIndex } from "../store/story";
import { program } from "../store/workspace";
import { t } from "../text";

export const onTheExample = computed(
  () => !offline && !replaying.value && program.value === (start.opening ?? start.workspace).program,
);

function composeAfresh(): void {
  newProgram();
  openComposer();
}

function Welcome() {
  return (
    <div class="welcome">
      <p>
        <strong>{t("See what Apache Spark does with a program, record by record.")}</strong>{" "}
        {t("This one counts words. Press Next to watch it run.")}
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

/** It stands in place of the opening example's first caption. */
export function welcomeAside(): Aside | undefined {
  if (onTheExample.value && stepIndex.value === 0 && !role.value) return { text: <Welcome />, letters: 0, alone: true };
}
