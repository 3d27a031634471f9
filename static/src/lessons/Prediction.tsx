import { livePoll } from "../room/follower";
import { AskTheRoom } from "../room/Poll";
import type { Page } from "../store/wire";
import { t } from "../text";
import { Icon } from "../ui/Icon";
import { blocksOf, plainText } from "./blocks";
import { Prose } from "./Prose";
import { answers, lesson, page } from "./state";

const questionId = (line: number) => `${lesson.value?.id}/${line}`;

/** The longest option that fits half the pane's width. */
const shortOption = 16;

export function Prediction({ line, html, options = [], explanation = "" }: Page) {
  // While the room votes on this question, only the presenter gives its answer away.
  const voting = livePoll.value?.id === questionId(line) && livePoll.value.answer === undefined;
  const chosen = voting ? undefined : answers.value[line];
  const short = options.every((option) => plainText(option.html).length <= shortOption);
  const answered = chosen !== undefined;
  const choose = (index: number) => {
    if (!answered) answers.value = { ...answers.value, [line]: index };
  };
  return (
    <>
      <Prose html={html} />
      {voting && <p class="muted">{t("The room is voting. Answer on the question’s card.")}</p>}
      <ol class={short ? "lesson-options short" : "lesson-options"}>
        {options.map((option, index) => (
          <li key={index}>
            <button
              type="button"
              class={answered && option.correct ? "right" : index === chosen ? "wrong" : ""}
              aria-pressed={index === chosen}
              aria-disabled={answered || voting}
              disabled={voting}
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
          <strong>{options[chosen]?.correct ? t("Right.") : t("Not quite.")}</strong> <Prose html={explanation} />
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
      id={questionId(now.line)}
      question={blocksOf(now.html)}
      choices={now.options.map(({ html }) => plainText(html))}
      answer={now.options.findIndex(({ correct }) => correct)}
    />
  );
}
