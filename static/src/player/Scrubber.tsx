import { t } from "../text";
import { aside } from "./aside";
import { seek } from "./playback";
import { type Chapter, chapters, pagePlaces, path, place } from "./sequence";

interface Track {
  at: number;
  count: number;
  parts: Chapter[];
  /** The places that get a dot. */
  marks: number[];
  go: (to: number) => void;
  position: string;
}

function track(): Track {
  const frames = aside.value?.frames;
  if (frames) {
    const { title, at, count } = frames;
    const position = t("Frame {at} of {count}", { at: at + 1, count });
    return { ...frames, parts: [{ title, from: 0, length: count }], marks: [], position };
  }
  const [at, count] = [place.value, path.value.length];
  const position = count > 0 ? t("Step {at} of {count}", { at: at + 1, count }) : "";
  return { at, count, parts: chapters.value, marks: pagePlaces.value, go: seek, position };
}

/** A slider over the chapters, each as wide as its share of the steps, with a dot for each page of a lesson. */
export function Scrubber() {
  const { at, count, parts, marks, go, position } = track();
  const titleAt = (where: number) => parts.findLast(({ from }) => from <= where)?.title ?? "";
  return (
    <>
      <div class={parts.length > 40 ? "scrubber crowded" : "scrubber"}>
        <div class="chapters" aria-hidden="true">
          {parts.map(({ title, from, length }) => (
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
        {marks.map((mark) => (
          <span key={mark} class="page-mark" style={{ left: `${(100 * (mark + 0.5)) / count}%` }} />
        ))}
        <input
          type="range"
          aria-label={t("Step")}
          aria-valuetext={t("{position}, {chapter}", { position, chapter: titleAt(at) })}
          min={0}
          max={Math.max(count - 1, 0)}
          value={at}
          style={{ "--steps": Math.max(count, 1) }}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
          onPointerMove={({ currentTarget, offsetX }) => {
            currentTarget.title = titleAt((offsetX / currentTarget.clientWidth) * count);
          }}
        />
      </div>
      <span class="step-count muted">{position}</span>
    </>
  );
}
