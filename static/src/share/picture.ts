/** Makes a file of what an SVG on the page looks like now, with its styles and fonts inside it. */
import { fontNotice, hanFaces, latinFaces } from "./fonts";

const svgNamespace = "http://www.w3.org/2000/svg";
const margin = 24;
const captionSize = 17;
const captionFont = /* not wording */ 'Inter, "Noto Sans SC", sans-serif';
export const leading = 1.4;
const narrowest = 560;
/** Browsers refuse a larger canvas. */
const largestSide = 8192;

const inherited = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin
  font-family font-size font-weight font-style text-anchor dominant-baseline paint-order visibility
  marker-start marker-end`.split(/\s+/);
const plain = { opacity: "1", "text-decoration": "none", "vector-effect": "none" };

export interface Picture {
  svg: string;
  width: number;
  height: number;
}

const palette = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/** Writes a mixed colour as rgb(), which drawing programs can read too. */
function portable(value: string): string {
  if (!palette || !/^(color|oklab|oklch)\(/.test(value)) return value;
  palette.clearRect(0, 0, 1, 1);
  palette.fillStyle = value;
  palette.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha = 0] = palette.getImageData(0, 0, 1, 1).data;
  return alpha === 255 ? `rgb(${red}, ${green}, ${blue})` : `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

/** Copies an element with its look as attributes, or returns nothing if it is not drawn. */
function frozen(node: Node, parent?: CSSStyleDeclaration): Node[] {
  if (!(node instanceof SVGElement)) return node instanceof Text ? [node.cloneNode()] : [];
  const style = getComputedStyle(node);
  const drawn = node instanceof SVGGraphicsElement && !(node instanceof SVGDefsElement);
  if (drawn && (style.display === "none" || style.opacity === "0")) return [];
  const copy = document.createElementNS(svgNamespace, parent ? node.localName : "g");
  for (const { name, value } of parent ? node.attributes : [])
    if (!/^(style|class|tabindex|role|aria-.*|data-.*)$/.test(name)) copy.setAttribute(name, value);
  for (const name of inherited) {
    const value = style.getPropertyValue(name);
    if (value !== parent?.getPropertyValue(name) || copy.hasAttribute(name)) copy.setAttribute(name, portable(value));
  }
  for (const [name, usual] of Object.entries(plain))
    if (!style.getPropertyValue(name).startsWith(usual)) copy.setAttribute(name, style.getPropertyValue(name));
  if (parent && style.transform !== "none") copy.setAttribute("transform", style.transform);
  copy.append(...[...node.childNodes].flatMap((child) => frozen(child, style)));
  return [copy];
}

/** A line may end at a space, or beside a Chinese character unless that parts punctuation from its text. */
const lineEnds = /(?<= )|(?<![\p{Ps}\p{Pi}])(?:(?<=[\u2e80-\uffef])|(?=[\u2e80-\uffef]))(?![ \p{Pe}\p{Pf}\p{Po}])/u;

export function wrap(text: string, width: number, size: number): string[] {
  if (!palette) return [text];
  palette.font = `${size}px ${captionFont}`;
  const lines: string[] = [];
  for (const word of text.split(lineEnds)) {
    const longer = lines.at(-1) + word;
    if (lines.length > 0 && palette.measureText(longer.trimEnd()).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}

export function element(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const made = document.createElementNS(svgNamespace, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** Copies of whole drawings side by side, wherever they are panned to. */
export function sideBySide(drawings: SVGSVGElement[], boxes = drawings.map((drawing) => drawing.getBBox())) {
  const height = Math.max(0, ...boxes.map((box) => box.height));
  let width = -2 * margin;
  const placed = drawings.map((drawing, index) => {
    const box = boxes[index] ?? new DOMRect();
    const left = width + 2 * margin;
    width = left + box.width;
    return element(
      "g",
      { transform: `translate(${left - box.x} ${(height - box.height) / 2 - box.y})` },
      ...frozen(drawing),
    );
  });
  return { placed, width, height };
}

/** Lines of a caption, from the top left corner of the first. */
export function captionOf(lines: string[], x: number, y: number, size: number): Element {
  return element(
    "g",
    { fill: getComputedStyle(document.body).color, "font-family": captionFont, "font-size": size },
    ...lines.map((line, index) => element("text", { x, y: y + size * (leading * index + 0.8) }, line)),
  );
}

/** A file of this size, on the page's paper, with the fonts that its content needs. */
export async function fileOf(width: number, height: number, title: string, ...content: Element[]): Promise<Picture> {
  const words = content.map(({ textContent }) => textContent).join("");
  const fonts = (await Promise.all([fontNotice(), latinFaces(), hanFaces(words)])).join("");
  const root = element(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    element("title", {}, title),
    element("style", {}, `${fonts}\ntext { font-variant: tabular-nums no-contextual; white-space: pre }`),
    element("rect", { width, height, fill: getComputedStyle(document.body).backgroundColor }),
    ...content,
  );
  // biome-ignore lint/suspicious/noControlCharactersInRegex: XML has no way to write these
  const svg = new XMLSerializer().serializeToString(root).replace(/[\0-\x08\v\f\x0e-\x1f]/g, "\uFFFD");
  return { svg, width, height };
}

/** Drawings at their own size, above their caption. */
export function pictureOf(drawings: SVGSVGElement[], caption: string): Promise<Picture> {
  for (const motion of drawings.flatMap((drawing) => drawing.getAnimations({ subtree: true })))
    if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
  const box = sideBySide(drawings);
  const width = Math.ceil(Math.max(box.width, narrowest) + 2 * margin);
  const lines = wrap(caption, width - 2 * margin, captionSize);
  const top = box.height + 2 * margin;
  return fileOf(
    width,
    Math.ceil(top + captionSize * leading * lines.length + margin / 2),
    caption,
    element("g", { transform: `translate(${(width - box.width) / 2} ${margin})` }, ...box.placed),
    captionOf(lines, margin, top, captionSize),
  );
}

export async function painted({ svg, width, height }: Picture, scale: number): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** At twice the size, for print and sharp screens. */
export async function toPNG(picture: Picture): Promise<Blob> {
  return (await painted(picture, Math.min(2, largestSide / Math.max(picture.width, picture.height)))).convertToBlob();
}
