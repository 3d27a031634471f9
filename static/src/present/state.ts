import { batch, signal } from "@preact/signals";
import { programOpen } from "../shell/panes";

/** Whether the page is laid out for a projector. */
export const presenting = signal(false);

/** Whether the presenter has blanked the screen. */
export const blanked = signal(false);

let programWasOpen = false;

export function startPresenting(): void {
  if (presenting.peek()) return;
  programWasOpen = programOpen.peek();
  batch(() => {
    presenting.value = true;
    programOpen.value = false;
  });
  // A browser may refuse, and then the layout still fills its window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting(): void {
  if (!presenting.peek()) return;
  batch(() => {
    presenting.value = blanked.value = false;
    programOpen.value = programWasOpen;
  });
  if (document.fullscreenElement) document.exitFullscreen();
}

export function togglePresenting(): void {
  (presenting.peek() ? stopPresenting : startPresenting)();
}
