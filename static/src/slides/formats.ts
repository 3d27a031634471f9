/** Packs slides into a file. These libraries are large, so this is a bundle of its own, loaded on the first export. */
import { zipSync } from "fflate";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { jsPDF } from "jspdf";
import type { Slide } from "./slide";

/** A slide, and a way to have it painted at a multiple of its size. */
type Slides = AsyncIterable<Slide & { paint(scale: number): Promise<OffscreenCanvas> }>;

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

async function zipOf(slides: Slides, ending: "svg" | "png"): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for await (const slide of slides) {
    const name = `${String(Object.keys(files).length + 1).padStart(3, "0")}.${ending}`;
    files[name] =
      ending === "svg"
        ? new TextEncoder().encode(slide.svg)
        : await bytesOf(await (await slide.paint(1.5)).convertToBlob());
  }
  return zipSync(files, { level: ending === "svg" ? 3 : 0 });
}

/** In points, on A4. */
const [pageWidth, pageHeight, margin] = [595, 842, 42];

/** Two slides a page. They are pictures, so that any writing looks right, with the caption unseen under each for searching. */
async function handoutOf(slides: Slides, title: string): Promise<Uint8Array> {
  const pdf = new jsPDF({ unit: "pt", format: "a4" }).setDocumentProperties({ title }).setFontSize(9).setDrawColor(190);
  const width = pageWidth - 2 * margin;
  let count = 0;
  for await (const slide of slides) {
    if (count > 0 && count % 2 === 0) pdf.addPage();
    const height = (width * slide.height) / slide.width;
    const top = margin + 12 + ((count++ % 2) * (pageHeight - 2 * margin)) / 2;
    const image = await (await slide.paint(1.5)).convertToBlob({ type: "image/jpeg", quality: 0.9 });
    pdf
      .addImage(await bytesOf(image), "JPEG", margin, top, width, height, `slide-${count}`)
      .rect(margin, top, width, height);
    pdf.text(String(count), margin, top - 5);
    const searchable = slide.caption.replace(/[^\n -~\xa0-\xff‘’“”…–—]+/g, " ");
    pdf.text(searchable, margin + 14, top + height - 24, { maxWidth: width - 28, renderingMode: "invisible" });
  }
  return new Uint8Array(pdf.output("arraybuffer"));
}

async function animationOf(slides: Slides): Promise<Uint8Array> {
  const gif = GIFEncoder();
  for await (const slide of slides) {
    const canvas = await slide.paint(0.75);
    const pixels =
      canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? new Uint8ClampedArray();
    const palette = quantize(pixels, 256);
    gif.writeFrame(applyPalette(pixels, palette), canvas.width, canvas.height, { palette, delay: slide.ms });
  }
  gif.finish();
  return gif.bytes();
}

export const formats = {
  svg: (slides: Slides) => zipOf(slides, "svg"),
  png: (slides: Slides) => zipOf(slides, "png"),
  pdf: handoutOf,
  gif: animationOf,
};

export type Format = keyof typeof formats;

declare global {
  var slideFormats: typeof formats | undefined;
}
