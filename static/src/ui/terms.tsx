/** Spark's terms in a text, each with the server's definition on hover, focus or tap. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { start } from "../store/start";
import type { Term } from "../store/wire";
import "./ui.css";

const bySpelling = new Map(
  start.glossary?.flatMap((term) => term.spellings.map((spelling) => [spelling.toLowerCase(), term] as const)),
);

/** The longest spelling wins, and a part of a name such as spark.sql.shuffle.partitions is no term. Chinese sets no spaces around one. */
const pattern = new RegExp(
  `(?<![\\p{sc=Latin}\\d_.'"/])(${[...bySpelling.keys()].sort((a, b) => b.length - a.length).join("|") || "$^"})(?![\\p{sc=Latin}\\d_(]|\\.\\p{L})`,
  "giu",
);

const tipId = "definition";

/** Marks the first use of each term under an element, outside code. */
export function markTerms(root: HTMLElement): void {
  const [seen, texts] = [new Set<Term>(), [] as Text[]];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement?.closest("code, a, .lesson-bars")) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    const pieces = text.data.split(pattern).map((piece, index) => {
      const term = index % 2 === 1 && bySpelling.get(piece.toLowerCase());
      if (!term || seen.has(term)) return piece;
      seen.add(term);
      return Object.assign(document.createElement("span"), { className: "term", tabIndex: 0, textContent: piece });
    });
    text.replaceWith(...pieces);
  }
}

export function Sentence({ text }: { text: string }) {
  const holder = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(text);
    if (holder.current) markTerms(holder.current);
  }, [text]);
  return <p ref={holder} />;
}

const asked = signal<Element | undefined>(undefined);

function ask(word: Element | undefined): void {
  asked.peek()?.removeAttribute("aria-describedby");
  word?.setAttribute("aria-describedby", tipId);
  asked.value = word;
}

export const hideDefinition = () => ask(undefined);

export function listenForTerms(): void {
  for (const type of ["pointerover", "focusin", "click"]) {
    document.addEventListener(type, ({ target }) => {
      if (target instanceof Element && !target.closest(".definition")) ask(target.closest(".term") ?? undefined);
    });
  }
}

export const isDefining = () => asked.peek() !== undefined;

export function Definition() {
  const term = bySpelling.get(asked.value?.textContent.toLowerCase() ?? "");
  const word = asked.value?.getClientRects()[0];
  if (!term || !word) return null;
  const place = { "--middle": `${word.x + word.width / 2}px`, bottom: `${innerHeight - word.top}px` };
  return (
    <div id={tipId} class="definition" role="tooltip" style={place}>
      <strong>{term.name}</strong> {term.definition}
    </div>
  );
}
