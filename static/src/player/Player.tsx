import { Slot } from "../shell/slots";
import { running } from "../store/run";
import { speed, step } from "../store/story";
import { t } from "../text";
import { Icon, IconButton } from "../ui/Icon";
import {
  atEnd,
  back,
  chapters,
  fold,
  foldedHere,
  forward,
  path,
  place,
  playing,
  seek,
  toEnd,
  togglePlaying,
  toStart,
  unfold,
} from "./playback";
import "./player.css";

const speeds = [0.5, 1, 2, 4];

function Caption() {
  const now = step.value;
  return (
    <div class="caption-row">
      <p class="caption" aria-live="polite" data-step={now?.id}>
        {now?.caption ?? (running.value ? t("Running the program…") : "")}
      </p>
      <div class="caption-actions">
        {foldedHere.value > 0 && (
          <button type="button" class="button" onClick={unfold}>
            {t("Show each step")} <span class="badge">{foldedHere.value}</span>
          </button>
        )}
        {now?.inside && (
          <button type="button" class="button" onClick={fold}>
            {t("Skip the detail")}
          </button>
        )}
        <Slot name="captionActions" />
      </div>
    </div>
  );
}

/** A slider over the chapters, each as wide as its share of the steps. */
function Scrubber() {
  const at = place.value;
  const steps = path.value.length;
  return (
    <div class={chapters.value.length > 40 ? "scrubber crowded" : "scrubber"}>
      <div class="chapters" aria-hidden="true">
        {chapters.value.map(({ title, from, length }) => (
          <div
            key={from}
            class={from <= at && at < from + length ? "chapter current" : "chapter"}
            style={{
              flexGrow: length,
              "--filled": `${(100 * Math.min(Math.max(at - from + (at < from + length - 1 ? 0.5 : 1), 0), length)) / length}%`,
            }}
          >
            <span>{title}</span>
          </div>
        ))}
      </div>
      <input
        type="range"
        aria-label={t("Step")}
        aria-valuetext={t("Step {at} of {steps}, {chapter}", { at: at + 1, steps, chapter: step.value?.chapter ?? "" })}
        min={0}
        max={Math.max(steps - 1, 0)}
        value={at}
        style={{ "--steps": Math.max(steps, 1) }}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onPointerMove={({ currentTarget, offsetX }) => {
          const under = (offsetX / currentTarget.clientWidth) * steps;
          currentTarget.title = chapters.peek().findLast(({ from }) => from <= under)?.title ?? "";
        }}
      />
    </div>
  );
}

function StepCount() {
  const steps = path.value.length;
  return <span class="step-count muted">{steps > 0 && t("Step {at} of {steps}", { at: place.value + 1, steps })}</span>;
}

function Controls() {
  const label = playing.value ? t("Pause") : t("Play");
  return (
    <div class="controls">
      <div class="transport" data-repeats>
        <IconButton icon="first" label={t("First step")} onClick={toStart} />
        <IconButton icon="back" label={t("Step back")} onClick={back} />
        <button
          type="button"
          class="button icon-only play"
          aria-label={label}
          title={t("{label} (Space)", { label })}
          onClick={togglePlaying}
        >
          <Icon name={playing.value ? "pause" : "play"} />
        </button>
        <button
          type="button"
          class={atEnd.value ? "button" : "button primary"}
          aria-label={t("Next step")}
          title={t("Next step (→)")}
          onClick={forward}
        >
          {t("Next")} <Icon name="forward" />
        </button>
        <IconButton icon="last" label={t("Last step")} onClick={toEnd} />
      </div>
      <Scrubber />
      <StepCount />
      <select
        class="quiet-select"
        aria-label={t("Speed")}
        value={speed.value}
        onChange={(event) => {
          speed.value = Number(event.currentTarget.value);
        }}
      >
        {speeds.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
    </div>
  );
}

export function Player() {
  return (
    <>
      <Caption />
      <Controls />
    </>
  );
}
