import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { pane } from "../diagram/camera";
import { fitted, type Room } from "../diagram/fit";
import { Picture } from "../diagram/picture";
import { failure, running } from "../store/run";
import type { Story } from "../store/story";
import type { Results, Stage } from "../store/wire";
import { t } from "../text";
import { Diagrams } from "./Diagrams";
import { Differences, differ } from "./Differences";
import { Row, Sheet, Table } from "./Parts";
import { figure, type ReviewedRun, reviewed } from "./review";
import { compareWith, returnToPinned, unpin } from "./state";

function verdict(a: Results, b: Results): string {
  if (a.failed || b.failed) return t("Not comparable: a run failed");

  if (a.values !== b.values)
    return a.roughValues === b.roughValues ? t("Equal but for rounding, in the last digits") : t("Different");
  if (a.text === b.text) return t("Equal");
  if (a.lines === b.lines) return t("Equal, in another order");
  if (a.roughLines === b.roughLines) return t("Equal but for rounding, in the last digits, or spacing");
  if (a.printed === b.printed) return t("Equal, but for the files that are written");
  return a.unseen || b.unseen ? t("The output differs") : t("The actions' results are equal, but the output differs");
}

function Profile({ stage, most }: { stage: Stage; most: number }) {
  const { sizes } = stage;
  const width = Math.min(10, 100 / sizes.length);
  return (
    <li>
      <svg viewBox="0 0 100 30" preserveAspectRatio="none" aria-hidden="true">
        {sizes.map((size, task) => {
          const height = size && Math.max(0.7, (30 * size) / most);
          return <rect key={task} x={task * width} y={30 - height} width={width * 0.85} height={height} />;
        })}
      </svg>
      <b>{stage.title}</b>
      <span class="muted">
        {t("{tasks, plural, one {# task} other {# tasks}}, largest {largest}", {
          tasks: stage.tasks,
          largest: figure(Math.max(...sizes)),
        })}
      </span>
    </li>
  );
}

/** What the sheet and a diagram's frame take of the pane. */
const sideMargins = 40;

/** The last scene with a title, as it looks after its last step. */
function pictureIn({ scenes, steps }: Story, title: string, room: Room): Picture | undefined {
  const scene = [...scenes.values()].findLast((each) => each.title === title);
  if (!scene?.svg) return undefined;
  const picture = new Picture(fitted(scene, () => room).svg ?? "");
  if (scene.kind !== "lineage")
    picture.setStates(
      new Map(steps.flatMap((step) => (step.scene === scene.id ? Object.entries(step.set ?? {}) : []))),
    );
  return picture;
}

function Scenes({ runs }: { runs: ReviewedRun[] }) {
  const chosen = useSignal("");
  const scenes = runs.flatMap(({ story }) => [...story.scenes.values()]);
  const titles = [...new Set(scenes.map(({ title }) => title))];
  // A query's jobs change their numbers from run to run, but its plan keeps its title.
  const shared = scenes.filter(({ title }) =>
    runs.every(({ story }) => [...story.scenes.values()].some((each) => each.title === title)),
  );
  const usual = shared.findLast(({ kind }) => kind === "plan") ?? shared.at(-1);
  const title = titles.includes(chosen.value) ? chosen.value : (usual?.title ?? "");
  const room = { width: pane.value.width / 2 - sideMargins, height: pane.value.height - sideMargins };
  const pictures = useMemo(
    () => runs.map(({ story }) => pictureIn(story, title, room)),
    [title, room.width, room.height, ...runs],
  );
  return (
    <Diagrams pictures={pictures} names={[t("Pinned"), t("Now")]}>
      <select
        class="quiet-select"
        aria-label={t("Diagram to compare")}
        value={title}
        onChange={({ currentTarget }) => {
          chosen.value = currentTarget.value;
        }}
      >
        {titles.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </Diagrams>
  );
}

/** The pinned run on the left, and the newest on the right. */
export function Comparison({ before }: { before: ReviewedRun }) {
  // While a slow run streams in, the one before it keeps its place.
  const newest = useRef(before);
  newest.current = reviewed.value ?? newest.current;
  const after = newest.current;
  const runs = [before, after];
  const changed = differ(before.story.workspace, after.story.workspace);
  const labels = runs
    .reduce((a, b) => (b.measures.length > a.measures.length ? b : a))
    .measures.map(({ label }) => label);
  const measure = (run: ReviewedRun, label: string) => run.measures.find((each) => each.label === label)?.value ?? 0;
  const most = Math.max(1, ...runs.flatMap(({ stages }) => stages.flatMap(({ sizes }) => sizes)));
  const button = (text: string, onClick: () => void) => (
    <button type="button" class="button" disabled={running.value} onClick={onClick}>
      {text}
    </button>
  );
  const buttons = (
    <>
      {changed && button(t("Go back to the pinned run"), returnToPinned)}
      {changed && button(t("Pin this one"), () => compareWith())}
      {button(changed ? t("Keep the change") : t("Unpin"), unpin)}
    </>
  );
  return (
    <Sheet title={t("Pinned run and this run")} buttons={buttons}>
      {changed && <Differences before={before.story.workspace} after={after.story.workspace} />}
      {!changed && (
        <p class="hint">
          {t(
            "This run is pinned. Turn a knob, edit the program or change the cores, and the new run appears beside it.",
          )}
        </p>
      )}
      {failure.value && <p class="form-problem">{t("This run stopped: {why}", { why: failure.value.message })}</p>}
      <Table headings={[t("Measure"), t("Pinned"), t("Now")]}>
        {labels.map((label) => (
          <Row key={label} label={label} before={measure(before, label)} after={measure(after, label)} />
        ))}
        <tr>
          <th scope="row">{t("Results")}</th>
          <td colSpan={3} class="verdict">
            {verdict(before.results, after.results)}
          </td>
        </tr>
      </Table>
      <section>
        <h3>{t("Records in each task")}</h3>
        <div class="sides">
          {runs.map(({ stages }, side) => (
            <ol key={side} class="profiles" aria-label={side ? t("Now") : t("Pinned")}>
              {stages.map((stage) => (
                <Profile key={stage.title} stage={stage} most={most} />
              ))}
            </ol>
          ))}
        </div>
      </section>
      <Scenes runs={runs} />
    </Sheet>
  );
}
