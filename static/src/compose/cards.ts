import type { Completion } from "@codemirror/autocomplete";
import type { ConfigKey } from "../store/wire";
import { t } from "../text";

/** What the editor shows beside a completion, or over a word. */
export function card(heading: string, text: string, footer: string): HTMLElement {
  const part = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });
  const element = Object.assign(document.createElement("div"), { className: "assist-card" });
  element.append(part("code", heading), part("p", text), part("small", footer));
  return element;
}

export const keyCard = (key: ConfigKey) =>
  card(key.name, key.doc, key.default ? t("Default: {value}", { value: key.default }) : t("Default: none"));

export const offerKey = (key: ConfigKey): Completion => ({ label: key.name, info: () => keyCard(key) });
