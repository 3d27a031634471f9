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

/** Fades the ends of the strip behind which more tabs lie. */
function fadeEnds(strip: HTMLElement): void {
  strip.classList.toggle("more-before", strip.scrollLeft > 1);
  strip.classList.toggle("more-after", strip.scrollLeft + strip.clientWidth < strip.scrollWidth - 1);
}

export function SceneTabs() {
  const strip = useRef<HTMLDivElement>(null);
  const shown = scene.value?.title;
  useEffect(() => {
    const reveal = new ResizeObserver(() => {
      strip.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
      if (strip.current) fadeEnds(strip.current);
    });
    if (strip.current) reveal.observe(strip.current);
    return () => reveal.disconnect();
  }, [shown, firstSteps.value.length]);
  return (
    <div class="tabs scene-tabs" ref={strip} onScroll={({ currentTarget }) => fadeEnds(currentTarget)}>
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
