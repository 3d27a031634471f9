import type { Start } from "./wire";

/** What the server put into the page. */
export const start: Start = JSON.parse(document.getElementById("start")?.textContent ?? "{}");

export const offline = start.recording !== undefined;

/** The page is a file of the static site, with no server behind it. */
export const onSite = document.getElementById("site") !== null;

/** In bytes. The page refuses a larger file before reading it. */
export const limits = start.limits ?? { program: 256 << 10, files: 32 << 20 };

/** The address of a file of the bundle, which lies beside the page's style sheet. */
export const bundled = (name: string) =>
  new URL(name, document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href);
