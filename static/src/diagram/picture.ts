import type { Box, Point, Wire } from "./geometry";

const namespace = "http://www.w3.org/2000/svg";
const wirePoints = 12;

export function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...content: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...content);
  return made;
}

/** A scene's SVG in the document. Steps change the attributes of its elements, and never its layout. */
export class Picture {
  /** Pans and zooms. Each picture has its own, since a new scale has the browser lay out all the text under it. */
  readonly holder = Object.assign(document.createElement("div"), { className: "diagram-carriage" });
  readonly svg: SVGSVGElement;
  readonly width: number;
  readonly height: number;
  readonly elements = new Map<string, SVGGElement>();
  /** Holds what a step lays over the scene: moving records and counts. */
  readonly overlay = shape("g", { class: "overlay", "aria-hidden": "true" });
  /** The steps whose boxes and wires have been measured. */
  readonly prepared = new Set<string>();

  /** The states that the markup came with. */
  private readonly rest = new Map<string, string>();
  private states = this.rest;
  /** The element that each folded one is inside. */
  private readonly hosts = new Map<string, string>();
  private readonly marked = new Map<string, Element[]>();
  private readonly boxes = new Map<string, Box>();
  private readonly wires = new Map<string, Wire>();

  constructor(markup: string) {
    this.holder.innerHTML = markup;
    this.svg = this.holder.querySelector("svg") ?? shape("svg", {});
    this.width = Number(this.svg.getAttribute("width"));
    this.height = Number(this.svg.getAttribute("height"));
    for (const element of this.svg.querySelectorAll<SVGGElement>("[data-id]")) {
      const { id = "", state, holds } = element.dataset;
      for (const held of holds?.split(" ") ?? []) this.hosts.set(held, id);
      this.elements.set(id, element);
      if (state) this.rest.set(id, state);
    }
    for (const link of this.svg.querySelectorAll(".link")) {
      const wires = [...link.querySelectorAll(".wire")].map((wire) => wire.getAttribute("d"));
      link.prepend(shape("path", { class: "reach", d: wires.join("") }));
    }
    this.svg.append(this.overlay);
  }

  /** Gives the elements these states and all others none, touching only those that change. */
  setStates(states = this.rest): void {
    for (const id of this.states.keys()) if (!states.get(id)) this.elements.get(id)?.removeAttribute("data-state");
    for (const [id, state] of states)
      if (state && state !== this.states.get(id)) this.elements.get(id)?.setAttribute("data-state", state);
    this.states = states;
  }

  /** An element's own id or, if this drawing folds it away, that of the element which holds it. */
  standIn(id: string): string {
    return this.elements.has(id) ? id : (this.hosts.get(id) ?? id);
  }

  /** Moves the attribute data-NAME to these elements. */
  mark(name: string, targets: (string | Element)[]): void {
    const elements = targets.flatMap((each) =>
      typeof each === "string" ? (this.elements.get(this.standIn(each)) ?? []) : each,
    );
    for (const element of this.marked.get(name) ?? []) element.removeAttribute(`data-${name}`);
    for (const element of elements) element.setAttribute(`data-${name}`, "");
    this.marked.set(name, elements);
  }

  /** Where an element is in the picture, which must be in the document. */
  boxOf(id: string): Box | undefined {
    const element = this.elements.get(id);
    if (!element || this.boxes.has(id)) return this.boxes.get(id);
    const { x, y, width, height } = element.getBBox();
    const origin = originOf(element);
    const box = { x: x + origin.x, y: y + origin.y, width, height };
    if (width > 0) this.boxes.set(id, box);
    return box;
  }

  /** An edge's curve. A copy is measured, since measuring the one in the document would lay the page out. */
  wireOf(id: string): Wire | undefined {
    const d = !this.wires.has(id) && this.elements.get(id)?.querySelector(".wire")?.getAttribute("d");
    if (!d) return this.wires.get(id);
    const copy = shape("path", { d });
    const length = copy.getTotalLength();
    const points = Array.from({ length: wirePoints }, (_, i) => {
      const { x, y } = copy.getPointAtLength((i * length) / (wirePoints - 1));
      return { x, y };
    });
    return this.wires.set(id, { length, points }).get(id);
  }

  boxesOf(ids: string[]): Box[] {
    return ids.flatMap((id) => this.boxOf(this.standIn(id)) ?? []);
  }

  idsOf(selector: string): string[] {
    return [...this.svg.querySelectorAll<SVGGElement>(selector)].flatMap(({ dataset }) => dataset.id ?? []);
  }
}

/** The corner of the node that an element is part of. Only nodes have a transform. */
export function originOf(element: Element): Point {
  const matrix = element.closest<SVGGElement>(".node")?.transform.baseVal.getItem(0).matrix;
  return { x: matrix?.e ?? 0, y: matrix?.f ?? 0 };
}
