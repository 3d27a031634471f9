/** Makes a file of what an SVG on the page looks like now, with its styles and fonts inside it. */
import { toBase64 } from "../documents/bytes";

const svgNamespace = "http://www.w3.org/2000/svg";
const margin = 24;
const captionSize = 17;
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

async function fontFaces(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .map(async ({ cssText, parentStyleSheet }) => {
      const [, url] = /url\("(\.[^"]+)"\)/.exec(cssText) ?? [];
      if (!url) return cssText; // an offline page has its fonts inside it already
      const font = await (await fetch(new URL(url, parentStyleSheet?.href ?? ""))).arrayBuffer();
      return cssText.replace(url, `data:font/woff2;base64,${toBase64(new Uint8Array(font))}`);
    });
  return (await Promise.all(faces)).join("\n");
}

function wrap(text: string, width: number): string[] {
  if (!palette) return [text];
  palette.font = `${captionSize}px Inter`;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && palette.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function element(name: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element {
  const made = document.createElementNS(svgNamespace, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** Whole drawings side by side, wherever they are panned to, above their caption. */
export async function pictureOf(drawings: SVGSVGElement[], caption: string): Promise<Picture> {
  const fonts = await fontFaces();
  for (const motion of drawings.flatMap((drawing) => drawing.getAnimations({ subtree: true })))
    if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
  const box = { width: -2 * margin, height: 0 };
  const placed = drawings.map((drawing) => {
    const { x, y, width, height } = drawing.getBBox();
    const left = box.width + 2 * margin;
    [box.width, box.height] = [left + width, Math.max(box.height, height)];
    return element("g", { transform: `translate(${left - x} ${-y})` }, ...frozen(drawing));
  });
  const { color, backgroundColor } = getComputedStyle(document.body);
  const width = Math.ceil(Math.max(box.width, narrowest) + 2 * margin);
  const lines = wrap(caption, width - 2 * margin);
  const baseline = (line: number) => box.height + 2 * margin + captionSize * (1.4 * line + 0.8);
  const height = Math.ceil(baseline(lines.length - 1) + margin);
  const root = element(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" },
    element("title", {}, caption),
    element("style", {}, `${fonts}\ntext { font-variant: tabular-nums no-contextual; white-space: pre }`),
    element("rect", { width, height, fill: backgroundColor }),
    element("g", { transform: `translate(${(width - box.width) / 2} ${margin})` }, ...placed),
    element(
      "g",
      { fill: color, "font-family": "Inter, sans-serif", "font-size": captionSize },
      ...lines.map((line, index) => element("text", { x: margin, y: baseline(index) }, line)),
    ),
  );
  // biome-ignore lint/suspicious/noControlCharactersInRegex: XML has no way to write these
  const svg = new XMLSerializer().serializeToString(root).replace(/[\0-\x08\v\f\x0e-\x1f]/g, "\uFFFD");
  return { svg, width, height };
}

/** At twice the size, for print and sharp screens. */
export async function toPNG({ svg, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, largestSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
