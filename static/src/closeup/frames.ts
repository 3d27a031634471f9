import { speed } from "../store/story";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const glideMs = 600;

/** Where a shape lies at a frame, from its list of "frame x,y" moves. */
function placeAt(moves: string, frame: number): string {
  const stops = moves.split(";").map((move) => move.split(/[ ,]/).map(Number));
  const [, x, y] = stops.findLast(([from = 0]) => from <= frame) ?? stops[0] ?? [];
  return `translate(${x}px, ${y}px)`;
}

// Asking the picture for its animations would have the browser style every frame of it.
let gliding: Animation[] = [];

/** Shows one frame of a picture. If it follows straight on the one before, what has moved glides. */
export function showFrame(picture: Element, frame: number, follows: boolean): void {
  for (const animation of gliding) animation.finish();
  gliding = [];
  for (const shape of picture.querySelectorAll<SVGElement>("[data-frames]")) {
    const [from = 0, until = 0] = (shape.dataset.frames ?? "").split(" ").map(Number);
    shape.style.display = frame < from || frame > until ? "none" : "";
  }
  for (const shape of picture.querySelectorAll<SVGElement>("[data-moves]")) {
    const before = shape.style.transform;
    shape.style.transform = placeAt(shape.dataset.moves ?? "", frame);
    if (follows && !stillness.matches && before !== shape.style.transform)
      gliding.push(
        shape.animate(
          { transform: [before, shape.style.transform] },
          { duration: glideMs / speed.peek(), easing: "ease-in-out" },
        ),
      );
  }
}

/** The shapes of a picture that can be chosen in the frame shown. */
export function buttonsOf(picture: Element): SVGElement[] {
  return [...picture.querySelectorAll<SVGElement>('[role="button"]')].filter(
    (shape) => !shape.closest('[style*="display: none"]'),
  );
}

/** Makes one shape the picture's only tab stop; the arrow keys reach the others. */
export function rove(picture: Element, to: Element | undefined): void {
  for (const shape of picture.querySelectorAll<SVGElement>('[role="button"]')) shape.tabIndex = shape === to ? 0 : -1;
}
