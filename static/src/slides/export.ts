/** Takes the player through a range of stops, and saves what it shows. */
import { playing } from "../player/playback";
import { place, visit } from "../player/sequence";
import { painted } from "../share/picture";
import { bundled } from "../store/start";
import { baseName } from "../store/workspace";
import { t } from "../text";
import { download } from "../ui/download";
import type { Format } from "./formats";
import { slidesHere } from "./slide";

/** A browser holds them all until the file is saved. */
export const mostStops = 300;

function loadFormats(): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(t("The server cannot be reached. Export the run when it is back.")));
    document.head.append(
      Object.assign(document.createElement("script"), { src: bundled("slides.js").href, onload, onerror }),
    );
  });
}

/** The diagram follows a pane that has opened only in the next frame. */
const settled = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

async function* slidesOf(from: number, to: number, moving: boolean, signal: AbortSignal) {
  for (let at = from; at <= to; at++) {
    visit(at);
    await settled();
    for await (const slide of slidesHere(moving)) {
      signal.throwIfAborted();
      yield { ...slide, paint: (scale: number) => painted(slide, scale) };
    }
  }
}

/** `from` and `to` are places on the player's path. */
export async function saveSlides(from: number, to: number, format: Format, signal: AbortSignal): Promise<void> {
  const before = place.peek();
  playing.value = false;
  try {
    if (!globalThis.slideFormats) await loadFormats();
    const file = await globalThis.slideFormats?.[format](slidesOf(from, to, format === "gif", signal), baseName());
    const ending = format === "svg" || format === "png" ? `${format}.zip` : format;
    if (file) download(`${baseName()}-${from + 1}-${to + 1}.${ending}`, file as Uint8Array<ArrayBuffer>);
  } finally {
    visit(before);
  }
}
