import { t } from "../text";
import { IconButton } from "../ui/Icon";

export type Noun = "frame" | "item" | "batch";

interface StepperProps {
  frame: number;
  frames: number;
  /** What is stepped through, for the buttons' names. */
  noun?: Noun;
  onFrame: (frame: number) => void;
}

/** Steps through the frames of a picture in a dialog. */
export function Stepper({ frame, frames, noun = "frame", onFrame }: StepperProps) {
  if (frames < 2) return null;
  return (
    <div class="closeup-stepper" data-repeats>
      <IconButton
        icon="back"
        label={t("{noun, select, item {Previous item} batch {Previous batch} other {Previous frame}}", { noun })}
        disabled={frame === 0}
        onClick={() => onFrame(frame - 1)}
      />
      <IconButton
        icon="forward"
        label={t("{noun, select, item {Next item} batch {Next batch} other {Next frame}}", { noun })}
        disabled={frame === frames - 1}
        onClick={() => onFrame(frame + 1)}
      />
      <input
        type="range"
        aria-label={t("{noun, select, item {Choose an item} batch {Choose a batch} other {Choose a frame}}", { noun })}
        min={0}
        max={frames - 1}
        value={frame}
        onInput={(event) => onFrame(event.currentTarget.valueAsNumber)}
      />
      <span class="muted">{t("{frame} of {frames}", { frame: frame + 1, frames })}</span>
    </div>
  );
}
