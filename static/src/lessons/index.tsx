/** A lesson: its pages in the player's sequence, its name in the masthead, and a challenge's goals beside the editor. */
import { effect } from "@preact/signals";
import { nameOfLanguage } from "../editor/languages";
import { addAside } from "../player/aside";
import { wantedLine } from "../player/sequence";
import { asked, closePoll, isAbout } from "../room/polling";
import { shareInRoom } from "../room/shared";
import { openTab, plug } from "../shell/slots";
import { offline } from "../store/start";
import { scene } from "../store/story";
import type { Language } from "../store/wire";
import { changeWorkspace, language, workspace } from "../store/workspace";
import { locale, t } from "../text";
import { IconButton } from "../ui/Icon";
import { notify } from "../ui/notices";
import { BackToGoals, Challenge } from "./Challenge";
import { keepInStep, showOwnProgram, startOver } from "./course";
import { HandInDialog } from "./HandIn";
import { arrangePanes } from "./layout";
import { pageAside } from "./Page";
import { answerTo, guessing, predictions, questionOf, shownToTheRoom } from "./predictions";
import { enter, leave, lesson, preferred, telling, workspaceIn } from "./state";
import "./lessons.css";

function LessonsLink() {
  return (
    <a class="button quiet" href="lessons.html">
      {t("Lessons")}
    </a>
  );
}

function Title() {
  const now = lesson.value;
  if (!now) return null;
  return (
    <section class="lesson" aria-label={t("Lesson")}>
      <h2>{now.title}</h2>
      <IconButton icon="first" label={t("Start the lesson over")} onClick={() => startOver(now)} />
      {!offline && <IconButton icon="close" label={t("Leave the lesson")} onClick={leave} />}
    </section>
  );
}

function LanguageSwitch() {
  const now = lesson.value;
  if (!now?.scala) return null;
  const choose = (wanted: Language) => {
    preferred.value = wanted;
    if (wanted === language.value) return;
    const [own, wasEdited] = [workspace.value, telling.value?.edited];
    showOwnProgram(now, wanted);
    if (wasEdited)
      notify(t("Your changes are not carried over to another language. They are kept under File, Drafts."), {
        action: { label: t("Undo"), run: () => changeWorkspace({ language: undefined, ...own }) },
      });
  };
  return (
    <fieldset class="switch" aria-label={t("Language")}>
      {(["python", "scala"] as const).map((each) => (
        <button key={each} type="button" aria-pressed={language.value === each} onClick={() => choose(each)}>
          {nameOfLanguage(each)}
        </button>
      ))}
    </fieldset>
  );
}

function OffThePath() {
  const { edited = false, omitted = 0 } = telling.value ?? {};
  if (!edited || !lesson.value || lesson.value.challenge) return null;
  const { program, runtime, language: written, name } = workspaceIn(lesson.value, language.value);
  return (
    <p class="lesson-edited">
      {omitted > 0
        ? t("The numbers follow your program; pages that no longer hold are left out.")
        : t("The numbers follow your program.")}{" "}
      <button
        type="button"
        class="line-link"
        onClick={() => changeWorkspace({ program, runtime, language: written, name })}
      >
        {t("Restore the lesson’s")}
      </button>
    </p>
  );
}

function forFollowers() {
  const shown = predictions.value.filter(answerTo).map(({ line }) => line);
  return lesson.value && { id: lesson.value.id, at: wantedLine.value, shown };
}

/** The lesson that the presenter was last known to be in. */
let followed: unknown;

async function followPresenter(shared: unknown): Promise<void> {
  const { id, at, shown } = (shared ?? {}) as Record<string, unknown>;
  wantedLine.value = Number(at) || 0;
  shownToTheRoom.value = Array.isArray(shown) ? shown : [];
  if (id === followed && id === lesson.peek()?.id) return;
  followed = id;
  const answer =
    typeof id === "string" ? await fetch(`lesson.json?lesson=${encodeURIComponent(id)}&lang=${locale}`) : undefined;
  const found = answer?.ok ? await answer.json() : undefined;
  if (id === followed && id !== lesson.peek()?.id) enter(found);
}

/** A knob can change the question that the room is voting on. */
function closeStalePoll(): void {
  const [round, questions] = [asked.value, predictions.value.map(questionOf)];
  if (round && questions.some((now) => now.id === round.question.id && !isAbout(now, round))) closePoll();
}

export function install(): void {
  if (!offline) plug("navigation", LessonsLink);
  plug("navigation", Title);
  plug("overlay", HandInDialog);
  plug("programBar", LanguageSwitch);
  plug("aboveEditor", Challenge);
  plug("captionActions", BackToGoals);
  if (!offline) plug("belowEditor", OffThePath);
  addAside(pageAside);
  shareInRoom("lesson", forFollowers, followPresenter);
  keepInStep();
  arrangePanes();
  effect(closeStalePoll);
  effect(() => {
    document.body.classList.toggle("guessing", guessing.value);
    // A job's diagram has no edge that its lineage has not shown already.
    document.body.classList.toggle("guessing-lineage", guessing.value && scene.value?.kind === "lineage");
  });
  lesson.subscribe((now) => {
    // The output would give the predictions away.
    openTab.value = now ? "" : openTab.peek() || t("Output");
    document.body.classList.toggle("in-lesson", now !== undefined);
    document.title = now ? t("{title} · Shufflescope", { title: now.title }) : t("Shufflescope");
  });
}
