import type { Lesson } from "../store/wire";
import { changeWorkspace } from "../store/workspace";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { Prose } from "./Prose";
import { goals, pages, solved } from "./state";

export function Challenge({ solution }: Lesson) {
  const hints = pages.value.filter(({ kind }) => kind === "hint");
  return (
    <>
      {pages.value.map(
        ({ kind, line, html }) => kind !== "goal" && kind !== "hint" && <Prose key={line} html={html} />,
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
      {solved.value ? (
        <p class="lesson-solved">{t("Solved: every goal is met.")}</p>
      ) : (
        <details>
          <summary>{t("Hint")}</summary>
          {hints.map(({ line, html }) => (
            <Prose key={line} html={html} />
          ))}
          {solution && (
            <button type="button" class="button" onClick={() => changeWorkspace({ program: solution })}>
              {t("Put a solution in the editor")}
            </button>
          )}
        </details>
      )}
    </>
  );
}
