import { useMemo } from "preact/hooks";
import { markTerms } from "../ui/terms";

function withTerms(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  markTerms(body);
  return body.innerHTML;
}

/** The server's HTML of a lesson's Markdown, in which raw HTML is left out and a program's text is escaped. */
export function Prose({ html, inButton }: { html: string; inButton?: boolean }) {
  const Tag = inButton ? "span" : "div";
  const __html = useMemo(() => (inButton ? html : withTerms(html)), [html]);
  return <Tag class="lesson-prose" dangerouslySetInnerHTML={{ __html }} />;
}
