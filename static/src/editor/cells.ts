/** Finds a notebook's cells in the text being typed, as engine/language/notebook does in the text that runs. */

import type { Language } from "../store/wire";

const comments: Record<Language, string> = { python: "#", scala: "//", sql: "--" };

export interface CellText {
  /** Where its marker starts, and where its code does. */
  from: number;
  body: number;
  to: number;
  /** Nothing for Markdown, a shell command and whatever else is not code that runs. */
  language?: Language;
}

const commands: [RegExp, Language | undefined][] = [
  [/^%%?(\w+\.)?(spark)?sql\b/i, "sql"],
  [/^%%?(\w+\.)?(python3?|py|i?pyspark)\b(?!\.)/i, "python"],
  [/^%%?(\w+\.)?(scala|spark)\b(?!\.)/i, "scala"],
  [/^%(%(?!time|capture|local)|(\w+\.)?(md|sh|bash|fs|r|sparkr|conf|dep|angular)\b)\S*/i, undefined],
];

const markerOf = (language: Language) => new RegExp(`^${comments[language]} %%(?!\\S).*\\n?`, "gm");

export const isNotebook = (text: string, language: Language) => markerOf(language).test(text);

/** A text without markers is one cell. */
export function cellsIn(text: string, own: Language): CellText[] {
  const markers = [...text.matchAll(markerOf(own))];
  const heading = { from: 0, body: 0, to: markers[0]?.index ?? text.length, language: own };
  const preamble = new RegExp(`^(?:\\s|${comments[own]}.*)*`);
  const cells = markers.map(({ index: from, 0: marker }, i): CellText => {
    const [body, to] = [from + marker.length, markers[i + 1]?.index ?? text.length];
    if (marker.trimEnd().endsWith("[markdown]")) return { from, body, to };
    const start = body + (preamble.exec(text.slice(body, to))?.[0].length ?? 0);
    for (const [command, language] of commands) {
      const found = command.exec(text.slice(start, to));
      if (found) return { from, body: start + found[0].length, to, language };
    }
    return { from, body, to, language: own };
  });
  return heading.to > 0 || cells.length === 0 ? [heading, ...cells] : cells;
}
