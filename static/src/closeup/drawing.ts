import { speed } from "../store/story";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const glideMs = 600;

/** Where a shape lies at a frame, from its list of "frame x,y" moves. */
function placeAt(moves: string, frame: number): string {
  const stops = moves.split(";").map((move) => move.split(/[ ,]/).map(Number));
  const [, x, y] = stops.findLast(([from = 0]) => from <= frame) ?? stops[0] ?? [];
  return `translate(${x}px, ${y}px)`;
}

/** A close-up's SVG, which holds the shapes of all its frames. The server has escaped the text in it. */
export class Drawing {
  readonly holder = document.createElement("div");
  private frame?: number;
  // Asking the picture for its animations would have the browser style every frame of it.
  private gliding: Animation[] = [];
  private tabStop?: SVGElement;

  constructor(markup: string) {
    this.holder.innerHTML = markup;
    for (const shape of this.all('[role="button"]')) shape.tabIndex = -1;
    const sheet = this.holder.querySelector("svg")?.viewBox.baseVal;
    if (sheet) this.holder.style.setProperty("--aspect", String(sheet.width / sheet.height));
  }

  /** Shows one frame. If the user saw the one before it, what has moved glides. */
  showFrame(frame: number, seen = false): void {
    if (frame === this.frame) return;
    const glides = seen && frame - 1 === this.frame && !stillness.matches;
    this.frame = frame;
    for (const animation of this.gliding.splice(0)) animation.finish();
    for (const shape of this.all("[data-frames]")) {
      const [from = 0, until = 0] = (shape.dataset.frames ?? "").split(" ").map(Number);
      shape.style.display = frame < from || frame > until ? "none" : "";
    }
    for (const shape of this.all("[data-moves]")) {
      const before = shape.style.transform;
      shape.style.transform = placeAt(shape.dataset.moves ?? "", frame);
      if (glides && before !== shape.style.transform)
        this.gliding.push(
          shape.animate(
            { transform: [before, shape.style.transform] },
            { duration: glideMs / speed.peek(), easing: "ease-in-out" },
          ),
        );
    }
    if (!this.holder.contains(document.activeElement)) this.rove(this.buttons()[0] ?? this.all('[role="button"]')[0]);
  }

  /** The shapes that can be chosen in the frame shown. */
  buttons(): SVGElement[] {
    return this.all('[role="button"]').filter((shape) => !shape.closest('[style*="display: none"]'));
  }

  /** Makes one shape the only tab stop; the arrow keys reach the others. */
  rove(to: SVGElement | undefined): void {
    this.tabStop?.setAttribute("tabindex", "-1");
    to?.setAttribute("tabindex", "0");
    this.tabStop = to;
  }

  private all(selector: string): SVGElement[] {
    return [...this.holder.querySelectorAll<SVGElement>(selector)];
  }
}
