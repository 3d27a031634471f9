import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "../diagram/picture";
import { t } from "../text";

/** Labels may go from 14 to 12 pixels, so that two plans of a join stand side by side on a laptop. */
const leastScale = 12 / 14;

interface Props {
  pictures: (Picture | undefined)[];
  /** What to call each, where there are several. */
  names?: string[];
  children?: ComponentChildren;
}

/** Diagrams on one scale, large enough to read: side by side where they fit, or else one above the other. */
export function Diagrams({ pictures, names, children }: Props) {
  const shrunk = useSignal(false);
  const row = useRef<HTMLDivElement>(null);
  const holders = () => row.current?.querySelectorAll("figure > div") ?? [];
  const widest = Math.max(...pictures.map((picture) => picture?.width ?? 0));
  const scale = shrunk.value ? 0 : leastScale;
  useLayoutEffect(() => {
    pictures.forEach((picture, side) => {
      holders()[side]?.replaceChildren(picture?.svg ?? t("This run has no such diagram."));
      if (!picture) return;
      picture.svg.style.maxWidth = `${(100 * picture.width) / widest}%`;
      picture.svg.style.minWidth = `${scale * picture.width}px`;
    });
  });
  const scrollTogether = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    if (currentTarget.matches(":hover, :focus"))
      for (const holder of holders()) holder.scrollLeft = currentTarget.scrollLeft;
  };
  return (
    <section>
      <div class="row">
        <h3>{names ? t("Diagrams") : t("Diagram")}</h3>
        {children}
        <button
          type="button"
          class="button quiet"
          aria-pressed={shrunk.value}
          onClick={() => {
            shrunk.value = !shrunk.value;
          }}
        >
          {t("Shrink to fit")}
        </button>
      </div>
      <div class="sides diagrams" style={{ "--widest": `${scale * widest}px` }} ref={row}>
        {pictures.map((_, side) => (
          <figure key={side}>
            {names && <figcaption>{names[side]}</figcaption>}
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
            <div tabIndex={0} onScroll={scrollTogether} />
          </figure>
        ))}
      </div>
    </section>
  );
}
