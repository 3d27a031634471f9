import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { CloseUp } from "../store/wire";
import { Shelf } from "../ui/shelf";
import { Drawing } from "./drawing";
import "../../../viz/closeup/picture/picture.css";

interface PictureProps {
  /** Without one, the picture takes no room. */
  view?: CloseUp;
  frame: number;
  /** Where drawings are kept for their next turn. */
  shelf?: Shelf<Drawing>;
  /** Called with the data attributes of a shape that was chosen. */
  onChoose?: (shape: DOMStringMap) => void;
}

const arrows: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** One frame of a close-up. */
export function Picture({ view, frame, shelf: given, onChoose }: PictureProps) {
  const figure = useRef<HTMLElement>(null);
  const shelf = useMemo(() => given ?? new Shelf(1, (markup) => new Drawing(markup)), [given]);
  const shown = useRef<Drawing>(undefined);

  useLayoutEffect(() => figure.current?.replaceChildren(shelf.element), [shelf]);
  useLayoutEffect(() => {
    const drawing = view && shelf.get(view.svg);
    drawing?.showFrame(frame, drawing === shown.current);
    shelf.show(drawing);
    shown.current = drawing;
  }, [view?.svg, frame]);

  const chosen = ({ target }: Event) =>
    target instanceof Element ? target.closest<SVGElement>('[role="button"]') : null;
  const choose = (event: Event) => {
    const shape = chosen(event);
    if (shape) onChoose?.(shape.dataset);
  };
  const press = (event: KeyboardEvent) => {
    const [drawing, shape, step] = [shown.current, chosen(event), arrows[event.key]];
    if (!drawing || !shape || !(step || event.key === "Enter")) return;
    event.preventDefault();
    if (!step) return choose(event);
    const buttons = drawing.buttons();
    const next = buttons.at((buttons.indexOf(shape) + step) % buttons.length);
    drawing.rove(next);
    next?.focus();
  };
  return (
    <figure
      ref={figure}
      class="closeup-picture"
      aria-hidden={!view}
      aria-label={view?.title}
      data-view={view?.id}
      data-frame={frame}
      onClick={choose}
      onKeyDown={press}
    />
  );
}
