/** What both kinds of comparison are made of. */

import type { ComponentChildren } from "preact";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { figure } from "./review";
import { show } from "./state";

export function Sheet({
  title,
  buttons,
  children,
}: {
  title: string;
  buttons?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="comparison" aria-label={title} onKeyDown={({ key }) => key === "Escape" && show(undefined)}>
      <header class="row">
        <h2>{title}</h2>
        {buttons}
        <IconButton icon="close" label={t("Back to the diagram")} onClick={() => show(undefined)} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="comparison-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

function Bar({ value, most }: { value: number; most: number }) {
  return (
    <td>
      <span class="figure">{figure(value)}</span>
      <span class="track">
        <span style={{ width: `${(100 * value) / (most || 1)}%` }} />
      </span>
    </td>
  );
}

function changeOf(before: number, after: number): string {
  if (before === after) return t("same");
  if (before > 0 && after >= 2 * before) return `× ${figure(after / before)}`;
  const sign = after > before ? "+" : "−";
  const share = Math.round((100 * Math.abs(after - before)) / before);
  return before > 0 && share > 0 ? `${sign}${share}%` : sign + figure(Math.abs(after - before));
}

interface RowProps {
  label: string;
  before: number;
  after: number;
  /** The value that fills a bar. Without it, the larger of the two does. */
  most?: number;
}

export function Row({ label, before, after, most = Math.max(before, after) }: RowProps) {
  return (
    <tr class={before === after ? "same" : after < before ? "less" : "more"}>
      <th scope="row">{label}</th>
      <Bar value={before} most={most} />
      <Bar value={after} most={most} />
      <td class="change">{changeOf(before, after)}</td>
    </tr>
  );
}

export function Table({ headings, children }: { headings: [string, string, string]; children: ComponentChildren }) {
  return (
    <table class="measures">
      <thead>
        <tr>
          {[...headings, t("Change")].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
