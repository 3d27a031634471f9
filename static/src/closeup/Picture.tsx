import { useLayoutEffect, useRef } from "preact/hooks";
import type { CloseUp } from "../store/wire";
import { buttonsOf, rove, showFrame } from "./frames";
import "../../../viz/closeup/picture/picture.css";

interface PictureProps {
  view: CloseUp;
  frame: number;
  /** Called with the data attributes of a shape that was chosen. */
  onChoose?: (shape: DOMStringMap) => void;
}

const arrows: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** One frame of a close-up. The server has escaped all the text in its SVG. */
export function Picture({ view, frame, onChoose }: PictureProps) {
  const holder = useRef<HTMLElement>(null);
  const shown = useRef({ svg: "", frame });

  useLayoutEffect(() => {
    const figure = holder.current;
    if (!figure) return;
    const same = shown.current.svg === view.svg;
    if (!same) figure.innerHTML = view.svg;
    showFrame(figure, frame, same && frame === shown.current.frame + 1);
    if (!figure.contains(document.activeElement))
      rove(figure, buttonsOf(figure)[0] ?? figure.querySelector('[role="button"]') ?? undefined);
    shown.current = { svg: view.svg, frame };
  }, [view.svg, frame]);

  const chosen = ({ target }: Event) =>
    target instanceof Element ? target.closest<SVGElement>('[role="button"]') : null;
  const choose = (event: Event) => {
    const shape = chosen(event);
    if (shape) onChoose?.(shape.dataset);
  };
  const press = (event: KeyboardEvent) => {
    const [figure, shape, step] = [holder.current, chosen(event), arrows[event.key]];
    if (!figure || !shape || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!step) return choose(event);
    const buttons = buttonsOf(figure);
    const next = buttons.at((buttons.indexOf(shape) + step) % buttons.length);
    rove(figure, next);
    next?.focus();
  };
  return (
    <figure
      ref={holder}
      class="closeup-picture"
      aria-label={view.title}
      data-view={view.id}
      data-frame={frame}
      onClick={choose}
      onKeyDown={press}
    />
  );
}
