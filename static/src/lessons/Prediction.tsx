import type { Page } from "../store/wire";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { Prose } from "./Prose";
import { answer, answerTo, isOwnToAnswer } from "./predictions";

export function Prediction({ page }: { page: Page }) {
  const { html, options = [], explanation = "" } = page;
  const given = answerTo(page);
  const open = !given && isOwnToAnswer();
  const chosen = options[given?.choice ?? -1];
  return (
    <div class="lesson-page question">
      <div>
        <p class="lesson-label">{t("Predict")}</p>
        <Prose html={html} />
      </div>
      <ol class="lesson-options">
        {options.map((option, index) => (
          <li key={index}>
            <button
              type="button"
              class={given && option.correct ? "right" : option === chosen ? "wrong" : ""}
              aria-pressed={option === chosen}
              aria-disabled={!open}
              onClick={() => open && answer(page, index)}
            >
              <span class="lesson-letter">
                {given && (option.correct || option === chosen) ? (
                  <Icon name={option.correct ? "check" : "close"} />
                ) : (
                  String.fromCharCode(65 + index)
                )}
              </span>
              <Prose html={option.html} inButton />
            </button>
          </li>
        ))}
      </ol>
      {given && (
        <div class="lesson-verdict" ref={(verdict) => verdict?.scrollIntoView({ block: "nearest" })}>
          <strong>
            {!chosen
              ? t("It is {letter}.", { letter: String.fromCharCode(65 + options.findIndex(({ correct }) => correct)) })
              : chosen.correct
                ? t("Right.")
                : t("Not quite.")}
          </strong>{" "}
          <Prose html={explanation} />
        </div>
      )}
    </div>
  );
}
