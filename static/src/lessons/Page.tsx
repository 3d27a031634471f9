/** A lesson's page, in the caption's place. */
import { Knobs } from "../compose/Knobs";
import type { Aside } from "../player/aside";
import { atEnd, page } from "../player/sequence";
import { branchOff } from "../room/follower";
import { askTheRoom } from "../room/polling";
import { role } from "../room/state";
import { programOpen } from "../shell/panes";
import { embedded } from "../store/embedding";
import { offline } from "../store/start";
import type { Lesson, Page } from "../store/wire";
import { t } from "../text";
import { plainText } from "./blocks";
import { turnTo } from "./course";
import { Prediction } from "./Prediction";
import { Prose } from "./Prose";
import { answer, answerTo, changed, questionOf } from "./predictions";
import { addressAfter, lesson } from "./state";

function Text({ shown: { kind, html }, of }: { shown: Page; of: Lesson }) {
  return (
    <div class={kind === "opening" ? "lesson-page opening" : "lesson-page"}>
      {kind === "opening" && <p class="lesson-question">{of.question}</p>}
      {kind === "try" && <p class="lesson-label">{t("Try it")}</p>}
      <Prose html={html} />
      {kind === "try" && offline && (
        <p class="muted">{t("This saved page holds one run. To try this, open the lesson in Shufflescope.")}</p>
      )}
      {kind === "try" && !programOpen.value && <Knobs />}
    </div>
  );
}

export const onward = ({ next }: Lesson) => (next ? t("Next lesson") : t("All lessons"));

function wayOn(shown: Page, of: Lesson): Aside["forward"] {
  if (shown.kind === "predict" && !answerTo(shown)) {
    if (role.value === "presenter") return { label: t("Ask the room"), run: () => askTheRoom(questionOf(shown)) };
    const reveal = () => {
      branchOff();
      answer(shown);
    };
    return { label: t("Show the answer"), run: reveal };
  }
  if (!atEnd.value || role.value === "follower") return undefined;
  const again = changed.value;
  if (again) return { label: t("Predict again"), run: () => turnTo(again) };
  if (embedded || offline) return undefined;
  return { label: onward(of), run: () => location.assign(addressAfter(of)) };
}

export function pageAside(): Aside | undefined {
  const [shown, of] = [page.value, lesson.value];
  if (!shown || !of) return undefined;
  const [asks, forward] = [shown.kind === "predict", wayOn(shown, of)];
  return {
    text: asks ? <Prediction key={shown.line} page={shown} /> : <Text key={shown.line} shown={shown} of={of} />,
    letters: forward ? undefined : plainText(shown.explanation ?? shown.html).length,
    alone: shown.kind !== "try",
    forward,
  };
}
