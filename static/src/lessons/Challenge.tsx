import { programOpen, toggleProgram } from "../shell/panes";
import type { Page } from "../store/wire";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { HandInButton } from "./HandIn";
import { onward } from "./Page";
import { Prose } from "./Prose";
import { answer, answerTo } from "./predictions";
import { addressAfter, goals, lesson, questions, solved, telling } from "./state";

/** It is answered for the teacher, so the page does not say what is right. */
function Question({ page }: { page: Page }) {
  return (
    <fieldset class="challenge-question">
      <legend>
        <Prose html={page.html} />
      </legend>
      {page.options?.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            name={`question-${page.line}`}
            checked={answerTo(page)?.choice === index}
            onChange={() => answer(page, index)}
          />{" "}
          <Prose html={option.html} inButton />
        </label>
      ))}
    </fieldset>
  );
}

/** The goals stay in view while the learner edits and steps. */
export function Challenge() {
  const now = lesson.value;
  if (!now?.challenge) return null;
  const pages = telling.value?.pages ?? [];
  const hints = pages.filter(({ kind }) => kind === "hint");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="lesson-page challenge" aria-label={t("Challenge")} aria-live="polite" tabIndex={0}>
      {pages.map(
        ({ kind, line, html }) => !["goal", "hint", "predict"].includes(kind) && <Prose key={line} html={html} />,
      )}
      <ul class="lesson-goals">
        {goals.value.map(({ line, html, met }) => (
          <li key={line} class={met ? "met" : ""}>
            <span class="lesson-letter" role="img" aria-label={met ? t("Met") : t("Not met")}>
              {met && <Icon name="check" />}
            </span>
            <Prose html={html} />
          </li>
        ))}
      </ul>
      {questions.value.map((page) => (
        <Question key={page.line} page={page} />
      ))}
      {solved.value ? (
        <p class="lesson-solved">
          {t("Solved: every goal is met.")}
          <HandInButton />
          <a class="button primary" href={addressAfter(now)}>
            {onward(now)}
          </a>
        </p>
      ) : (
        <div class="lesson-unsolved">
          <details hidden={hints.length === 0}>
            <summary>{t("Hint")}</summary>
            {hints.map(({ line, html }) => (
              <Prose key={line} html={html} />
            ))}
          </details>
          <HandInButton />
        </div>
      )}
    </section>
  );
}

/** The way back to a challenge, while the picture has its place. */
export function BackToGoals() {
  if (!lesson.value?.challenge || programOpen.value) return null;
  return (
    <button type="button" class="button quiet" onClick={toggleProgram}>
      {t("Goals and code")}
    </button>
  );
}
