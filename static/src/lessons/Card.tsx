import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Lesson } from "../store/wire";
import { changeWorkspace } from "../store/workspace";
import { t } from "../text";
import { Icon, IconButton } from "../ui/Icon";
import { Challenge } from "./Challenge";
import { Prediction } from "./Prediction";
import { Prose } from "./Prose";
import { answers, leave, lesson, page, pages, place, solved, telling, turnTo } from "./state";

const labels: Record<string, string> = { predict: t("Predict"), try: t("Try it"), hint: t("Hint") };

function Walkthrough({ question }: Lesson) {
  const now = page.value;
  return (
    <>
      {(!now || now.kind === "opening") && <p class="lesson-question">{question}</p>}
      {now && labels[now.kind] && <p class="lesson-label">{labels[now.kind]}</p>}
      {now && (now.kind === "predict" ? <Prediction {...now} /> : <Prose html={now.html} />)}
    </>
  );
}

function OffThePath({ workspace }: Lesson) {
  const { edited = false, omitted = 0 } = telling.value ?? {};
  if (!edited) return null;
  const restore = () => changeWorkspace({ program: workspace.program, runtime: workspace.runtime });
  return (
    <p class="lesson-edited">
      {omitted > 0
        ? t("The numbers follow your program; pages that no longer hold are left out.")
        : t("The numbers follow your program.")}{" "}
      <button type="button" onClick={restore}>
        {t("Restore the lesson’s")}
      </button>
    </p>
  );
}

function NextLesson({ next }: Lesson) {
  return (
    <a class="button primary" href={next ? `?lesson=${encodeURIComponent(next.id)}` : "lessons"} title={next?.title}>
      {next ? t("Next lesson") : t("All lessons")} <Icon name="forward" />
    </a>
  );
}

function Pager(now: Lesson) {
  const [at, count] = [place.value, pages.value.length];
  const unanswered = page.value?.kind === "predict" && answers.value[page.value.line] === undefined;
  return (
    <div class="lesson-pager" data-repeats>
      <IconButton icon="back" label={t("Previous page")} disabled={at === 0} onClick={() => turnTo(at - 1)} />
      <span class="muted">{count > 0 && t("Page {at} of {count}", { at: at + 1, count })}</span>
      {at === count - 1 ? (
        <NextLesson {...now} />
      ) : (
        <button type="button" class={unanswered ? "button" : "button primary"} onClick={() => turnTo(at + 1)}>
          {unanswered ? t("Skip") : t("Continue")} <Icon name="forward" />
        </button>
      )}
    </div>
  );
}

/** Ends a page, and says so for as long as that end is out of sight. */
function MoreBelow() {
  const end = useRef<HTMLDivElement>(null);
  const inSight = useSignal(true);
  useEffect(() => {
    if (!end.current) return;
    const observer = new IntersectionObserver(
      (changes) => {
        inSight.value = changes.at(-1)?.isIntersecting ?? true;
      },
      // A last paragraph's margin is not worth scrolling to.
      { root: end.current.parentElement, rootMargin: "12px" },
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div ref={end} />
      <div class="lesson-more" aria-hidden="true" hidden={inSight.value}>
        <span>
          {t("Scroll for more")} <Icon name="down" />
        </span>
      </div>
    </>
  );
}

export function LessonCard() {
  const folded = useSignal(false);
  const now = lesson.value;
  if (!now) return null;
  const toggle = () => {
    folded.value = !folded.value;
  };
  return (
    <section class={page.value?.kind === "predict" ? "lesson predicting" : "lesson"} aria-label={t("Lesson")}>
      <div class="pane-bar">
        <h2 class="pane-title">{now.title}</h2>
        <IconButton
          icon={folded.value ? "down" : "up"}
          label={folded.value ? t("Show the lesson") : t("Fold the lesson")}
          onClick={toggle}
        />
        <IconButton icon="close" label={t("Leave the lesson")} onClick={leave} />
      </div>
      {!folded.value && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long page scrolls, and the keyboard must reach it */}
          <div class="lesson-page" aria-live="polite" tabIndex={0}>
            <div key={now.challenge || page.value?.line}>
              {now.challenge ? <Challenge {...now} /> : <Walkthrough {...now} />}
            </div>
            {!now.challenge && <OffThePath {...now} />}
            <MoreBelow />
          </div>
          {!now.challenge && <Pager {...now} />}
          {solved.value && (
            <div class="lesson-pager">
              <span />
              <NextLesson {...now} />
            </div>
          )}
        </>
      )}
    </section>
  );
}
