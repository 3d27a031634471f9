import { AskTheRoom } from "../room/Poll";
import { Icon } from "../ui/Icon";
import { Prose, plainText } from "./Prose";
import { answers, lesson, page } from "./state";
import type { Page } from "./types";

export function Prediction({ line, html, options = [], explanation = "" }: Page) {
  const chosen = answers.value[line];
  const answered = chosen !== undefined;
  const choose = (index: number) => {
    if (!answered) answers.value = { ...answers.value, [line]: index };
  };
  return (
    <>
      <Prose html={html} />
      <ol class="lesson-options">
        {options.map((option, index) => (
          <li key={index}>
            <button
              type="button"
              class={answered && option.correct ? "right" : index === chosen ? "wrong" : ""}
              aria-pressed={index === chosen}
              aria-disabled={answered}
              onClick={() => choose(index)}
            >
              <span class="lesson-letter">
                {answered && (option.correct || index === chosen) ? (
                  <Icon name={option.correct ? "check" : "close"} />
                ) : (
                  String.fromCharCode(65 + index)
                )}
              </span>
              <Prose html={option.html} inline />
            </button>
          </li>
        ))}
      </ol>
      {answered && (
        <div class="lesson-verdict" ref={(verdict) => verdict?.scrollIntoView({ block: "nearest" })}>
          <strong>{options[chosen]?.correct ? "Right." : "Not quite."}</strong> <Prose html={explanation} />
        </div>
      )}
    </>
  );
}

/** Beside the caption, since Present mode folds the lesson's pane away. */
export function PredictionForTheRoom() {
  const now = page.value;
  if (!now?.options) return null;
  return (
    <AskTheRoom
      id={`${lesson.value?.id}/${now.line}`}
      question={plainText(now.html)}
      choices={now.options.map(({ html }) => plainText(html))}
      answer={now.options.findIndex(({ correct }) => correct)}
    />
  );
}
