import { start } from "./start";

const asked = new URLSearchParams(location.search).get("embed");

/** Whether the address says ?embed, which leaves only the picture, the caption and the player. */
export const embedded = asked !== null;

/** What ?embed=program,knobs adds to that. A challenge is nothing without its program. */
export const embeds = {
  program: embedded && (/\bprogram\b/.test(asked ?? "") || start.lesson?.challenge === true),
  knobs: /\bknobs\b/.test(asked ?? ""),
};
