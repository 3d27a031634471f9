import { LineLink } from "../compose/NodeTools";
import { picture } from "../diagram";
import { programOpen } from "../shell/panes";
import { openTab } from "../shell/slots";
import { running } from "../store/run";
import { start } from "../store/start";
import { pointedSpan, scene, story } from "../store/story";
import type { Advice } from "../store/wire";
import { t } from "../text";
import { tag } from "./marks";
import { reviewed } from "./review";
import { compareWith } from "./state";

export const adviceTab = t("Advice");

function Item({ advice }: { advice: Advice }) {
  const point = (pointed: boolean) => () => {
    pointedSpan.value = pointed ? advice.span : undefined;
  };
  const tryIt = () => {
    pointedSpan.value = undefined;
    compareWith({ program: advice.rewrite });
  };
  return (
    <li data-advice={advice.kind} onPointerEnter={point(true)} onPointerLeave={point(false)}>
      <div class="advice-title">
        <h3>
          {advice.stage === undefined
            ? advice.title
            : t("Stage {stage}: {title}", { stage: advice.stage, title: advice.title })}
        </h3>
        {advice.rewrite && (
          <button type="button" class="button primary" disabled={running.value} onClick={tryIt}>
            {t("Try it")}
          </button>
        )}
      </div>
      <p>
        {advice.cost} {advice.cure} {advice.span.line > 0 && <LineLink span={advice.span} />}{" "}
        {advice.lesson && !start.recording && (
          <a class="advice-lesson" href={`?lesson=${advice.lesson}`} target="_blank" rel="noreferrer">
            {t("Open the lesson")}
          </a>
        )}
      </p>
    </li>
  );
}

/** `of` names the part of a log that the advice is on. */
export function AdviceList({ of }: { of?: string }) {
  const run = reviewed.value;
  if (!run || run.measures[0]?.value === 0) return <p class="muted">{t("Advice comes once a job has run.")}</p>;
  if (run.advice.length === 0)
    return (
      <div class="all-clear muted">
        <p>{of ? t("{part} shows none of these:", { part: of }) : t("This run shows none of these:")}</p>
        <ul>
          {run.checked.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
      </div>
    );
  return (
    <ol class="advice">
      {run.advice.map((advice) => (
        <Item key={`${advice.title} ${advice.span.from} ${advice.stage}`} advice={advice} />
      ))}
    </ol>
  );
}

/** Puts a mark on each node that has advice, until the function that it returns is called. */
export function markDiagram(): () => void {
  const [shown, told, run] = [picture.value, scene.value, reviewed.value];
  const marks =
    shown && told && run?.story === story.value
      ? run.advice.flatMap((advice, index) => {
          const here = run.advice.filter(({ span }) => span.to === advice.span.to);
          const tip = here.map(({ title, cost }) => `${title}. ${cost}`).join("\n");
          const mark = here[0] === advice ? tag(shown, told, advice, "!", tip) : undefined;
          mark?.classList.add("advice-mark");
          mark?.addEventListener("click", (event) => {
            event.preventDefault();
            programOpen.value = true;
            openTab.value = adviceTab;
            requestAnimationFrame(() =>
              document.querySelector(".advice")?.children[index]?.scrollIntoView({ block: "nearest" }),
            );
          });
          return mark ?? [];
        })
      : [];
  return () => {
    for (const mark of marks) mark.remove();
  };
}
