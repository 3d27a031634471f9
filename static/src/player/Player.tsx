import { voting } from "../room/shared";
import { Slot } from "../shell/slots";
import { running } from "../store/run";
import { speed, step } from "../store/story";
import { t } from "../text";
import { Icon, IconButton } from "../ui/Icon";
import { Sentence } from "../ui/terms";
import { aside } from "./aside";
import { back, fold, foldedHere, forward, playing, togglePlaying, unfold } from "./playback";
import { Scrubber } from "./Scrubber";
import { atEnd, page } from "./sequence";
import "./player.css";

const speeds = [0.5, 1, 2, 4];

function Folds() {
  if (aside.value?.frames) return null;
  return (
    <>
      {foldedHere.value > 0 && (
        <button type="button" class="button quiet" onClick={unfold}>
          {t("Show each step")} <span class="badge">{foldedHere.value}</span>
        </button>
      )}
      {step.value?.inside && (
        <button type="button" class="button quiet" onClick={fold}>
          {t("Skip the detail")}
        </button>
      )}
    </>
  );
}

function Caption() {
  const [now, said] = [step.value, aside.value];
  return (
    <div class="caption-row">
      <div class="caption" aria-live="polite" data-step={now?.id} data-page={page.value?.line} tabIndex={said && 0}>
        {said?.text ?? <Sentence text={now?.caption ?? (running.value ? t("Running the program…") : "")} />}
      </div>
      {!said?.alone && (
        <div class="caption-actions">
          <Folds />
          <Slot name="captionActions" />
        </div>
      )}
    </div>
  );
}

/** The one way forward. */
function Forward() {
  const own = aside.value?.forward;
  const label = own?.label ?? t("Next step");
  return (
    <button
      type="button"
      class={atEnd.value && !own ? "button forward" : "button primary forward"}
      aria-label={label}
      title={t("{label} (→)", { label })}
      data-repeats={own?.label ? undefined : true}
      onClick={forward}
    >
      {own?.label ?? t("Next")} <Icon name="forward" />
    </button>
  );
}

function Controls() {
  const label = playing.value ? t("Pause") : t("Play");
  return (
    <div class="controls" inert={voting.value}>
      <button
        type="button"
        class="button quiet icon-only play"
        aria-label={label}
        title={t("{label} (Space)", { label })}
        data-repeats
        onClick={togglePlaying}
      >
        <Icon name={playing.value ? "pause" : "play"} />
      </button>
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
      <Scrubber />
      <Slot name="controls" />
      <div class="transport">
        <IconButton icon="back" label={t("Step back")} onClick={back} repeats />
        <Forward />
      </div>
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
