/** A range of steps as slides, a handout or an animation. */
import { signal, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { plainText } from "../lessons/blocks";
import { path, place } from "../player/sequence";
import { plug } from "../shell/slots";
import { running } from "../store/run";
import { scene, story } from "../store/story";
import { t } from "../text";
import { Dialog } from "../ui/Dialog";
import { MenuItem } from "../ui/Menu";
import { notifyError } from "../ui/notices";
import { mostStops, saveSlides } from "./export";
import type { Format } from "./formats";
import "./slides.css";

const asking = signal(false);

function close(): void {
  asking.value = false;
}

function SlidesItem() {
  const ask = () => {
    asking.value = true;
  };
  return (
    <MenuItem
      label={t("Slides…")}
      detail={t("Steps as pictures, a PDF or an animation")}
      disabled={running.value || !scene.value}
      onClick={ask}
    />
  );
}

const formatNames: Record<Format, string> = {
  png: t("PNG pictures in a zip"),
  svg: t("SVG pictures in a zip"),
  pdf: t("A PDF handout"),
  gif: t("A GIF animation"),
};

function End({ label, at }: { label: string; at: { value: string } }) {
  const stop = path.value[Number(at.value) - 1];
  return (
    <label class="slides-end">
      <span>{label}</span>
      <input
        type="number"
        required
        min={1}
        max={path.value.length}
        value={at.value}
        onInput={({ currentTarget }) => {
          at.value = currentTarget.value;
        }}
      />
      <span class="muted">{stop?.page ? plainText(stop.page.html) : story.value.steps[stop?.step ?? -1]?.caption}</span>
    </label>
  );
}

function SlidesDialog() {
  const [first, last] = [useSignal("1"), useSignal(String(Math.min(path.peek().length, mostStops)))];
  const format = useSignal<Format>("png");
  const working = useSignal(false);
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);
  const [from, to] = [Number(first.value) - 1, Number(last.value) - 1];
  const problem =
    (from > to && last.value && t("The first step must not come after the last.")) ||
    (to < path.value.length &&
      to - from >= mostStops &&
      t("Export at most {most} steps at a time.", { most: mostStops }));
  const save = (event: Event) => {
    event.preventDefault();
    if (problem || working.value) return;
    working.value = true;
    saveSlides(from, to, format.value, closing.signal).then(close, (error) => {
      working.value = false;
      if (!closing.signal.aborted) notifyError(error);
    });
  };
  return (
    <Dialog title={t("Export slides")} onClose={close}>
      <form class="slides" onSubmit={save}>
        <fieldset disabled={working.value}>
          <End label={t("From step")} at={first} />
          <End label={t("To step")} at={last} />
          <p class="choices">
            {Object.entries(formatNames).map(([name, label]) => (
              <label key={name}>
                <input
                  type="radio"
                  name="format"
                  checked={format.value === name}
                  onChange={() => {
                    format.value = name as Format;
                  }}
                />{" "}
                {label}
              </label>
            ))}
          </p>
        </fieldset>
        {problem && (
          <p class="note warning" role="alert">
            {problem}
          </p>
        )}
        {working.value ? (
          <progress aria-label={t("Export slides")} max={to - from + 1} value={Math.max(0, place.value - from)} />
        ) : (
          <button type="submit" class="button primary" disabled={Boolean(problem)}>
            {t("Export")}
          </button>
        )}
      </form>
    </Dialog>
  );
}

export function install(): void {
  plug("exports", SlidesItem);
  plug("overlay", () => (asking.value ? <SlidesDialog /> : null));
}
