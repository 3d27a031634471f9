import { signal } from "@preact/signals";
import { remembered } from "../shell/preferences";
import { running } from "../store/run";
import type { Submission } from "../store/wire";
import { program } from "../store/workspace";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { focusOnce } from "../ui/focus";
import { notify } from "../ui/notices";
import { answerTo } from "./predictions";
import { goals, lesson, questions } from "./state";

const asking = signal(false);
const student = remembered("student", "");

export function HandInButton() {
  return (
    <button
      type="button"
      class="button"
      onClick={() => {
        asking.value = true;
      }}
    >
      {t("Hand in")}
    </button>
  );
}

const choices = () =>
  questions.value.flatMap((page) => {
    const choice = answerTo(page)?.choice;
    return choice === undefined ? [] : [[page.line, choice] as const];
  });

function save(id: string): void {
  const name = student.value.trim();
  const submission: Submission = {
    shufflescopeSubmission: 1,
    name,
    lesson: id,
    program: program.value,
    answers: Object.fromEntries(choices()),
  };
  const file = `${name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "student"}.${id}.json`;
  download(file, JSON.stringify(submission, undefined, 1), "application/json");
  notify(t("Saved {file}. Send that file to your teacher.", { file }));
}

export function HandInDialog() {
  const now = lesson.value;
  if (!asking.value || !now) return null;
  const close = () => {
    asking.value = false;
  };
  return (
    <Dialog title={t("Hand in")} onClose={close}>
      <form
        class="hand-in"
        onSubmit={(event) => {
          event.preventDefault();
          save(now.id);
          close();
        }}
      >
        <p>
          {running.value
            ? t("Your program is still running, so it is not known yet which goals it meets.")
            : t("Goals met: {met} of {all}. This saves one file with your name and your program.", {
                met: goals.value.filter(({ met }) => met).length,
                all: goals.value.length,
              })}
        </p>
        {questions.value.length > 0 && (
          <p>
            {t("Questions answered: {answered} of {all}. The file holds your answers too.", {
              answered: choices().length,
              all: questions.value.length,
            })}
          </p>
        )}
        <p class="muted">{t("Your teacher runs the program again, with the lesson’s own data and settings.")}</p>
        <label>
          {t("Your name")}
          <input
            ref={focusOnce}
            required
            pattern=".*\S.*"
            maxLength={100}
            autocomplete="name"
            value={student.value}
            onInput={(event) => {
              student.value = event.currentTarget.value;
            }}
          />
        </label>
        <button type="submit" class="button primary">
          {t("Save the file")}
        </button>
      </form>
    </Dialog>
  );
}
