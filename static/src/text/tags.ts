/** What the tags in a rich message stand for. */
import { type ComponentChild, h } from "preact";

export const tag = (name: string, look?: string) => (inside: ComponentChild[]) => h(name, { class: look }, inside);

export const b = tag("b");
export const code = tag("code");
export const quiet = tag("span", "muted");
export const unseen = tag("span", "visually-hidden");
