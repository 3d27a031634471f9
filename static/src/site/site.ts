import type { Site } from "../store/wire";

/** What the build put into the page. */
export const site: Site = JSON.parse(document.getElementById("site")?.textContent ?? "{}");
