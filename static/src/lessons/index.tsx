/** A lesson's walkthrough, above the editor and in step with the player. */

import { shareInRoom } from "../room/shared";
import { programOpen } from "../shell/panes";
import { openTab, plug } from "../shell/slots";
import { t } from "../text";
import { LessonCard } from "./Card";
import { PredictionForTheRoom } from "./Prediction";
import { enter, guessing, keepInStep, lesson, line } from "./state";
import "./lessons.css";

function LessonsLink() {
  return (
    <a class="button quiet" href="lessons">
      {t("Lessons")}
    </a>
  );
}

/** The lesson that the presenter was last known to be in. */
let followed: unknown;

async function followPresenter(shared: unknown): Promise<void> {
  const { id, at } = (shared ?? {}) as { id?: unknown; at?: unknown };
  line.value = Number(at) || 0;
  if (id === followed && id === lesson.peek()?.id) return;
  followed = id;
  const answer = typeof id === "string" ? await fetch(`lesson.json?lesson=${encodeURIComponent(id)}`) : undefined;
  const found = answer?.ok ? await answer.json() : undefined;
  if (id !== followed || id === lesson.peek()?.id) return;
  enter(found);
  if (found) shutTabs();
}

/** The output would give the predictions away, and the walkthrough needs its room. */
function shutTabs(): void {
  openTab.value = "";
}

export function install(): void {
  plug("navigation", LessonsLink);
  plug("aboveEditor", LessonCard);
  plug("captionActions", PredictionForTheRoom);
  shareInRoom("lesson", () => lesson.value && { id: lesson.value.id, at: line.value }, followPresenter);
  keepInStep();
  if (lesson.peek()) {
    programOpen.value = true;
    shutTabs();
  }
  guessing.subscribe((on) => document.body.classList.toggle("guessing", on));
  lesson.subscribe((now) => {
    if (!now && !openTab.peek()) openTab.value = t("Output");
    document.body.classList.toggle("in-lesson", now !== undefined);
    document.title = now ? t("{title} · Shufflescope", { title: now.title }) : t("Shufflescope");
  });
}
