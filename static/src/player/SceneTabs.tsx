import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { goTo, scene, story } from "../store/story";
import { playing } from "./playback";

/** Each scene title, with the first step that shows it. */
const firstSteps = computed(() => {
  const { steps, scenes } = story.value;
  const first = new Map<string, number>();
  steps.forEach((step, index) => {
    const title = scenes.get(step.scene)?.title;
    if (title && !first.has(title)) first.set(title, index);
  });
  return [...first];
});

export function SceneTabs() {
  const strip = useRef<HTMLDivElement>(null);
  const shown = scene.value?.title;
  useEffect(() => {
    const reveal = new ResizeObserver(() =>
      strip.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
    if (strip.current) reveal.observe(strip.current);
    return () => reveal.disconnect();
  }, [shown]);
  return (
    <div class="tabs scene-tabs" ref={strip}>
      {firstSteps.value.map(([title, index]) => (
        <button
          key={title}
          type="button"
          class="tab"
          aria-pressed={title === shown}
          onClick={() => {
            playing.value = false;
            goTo(index);
          }}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
