/** What both kinds of comparison are made of. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "../diagram/picture";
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
        <IconButton icon="close" label="Back to the diagram" onClick={() => show(undefined)} />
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
  if (before === after) return "same";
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
          {[...headings, "Change"].map((heading) => (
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

/** Diagrams side by side, on one scale. They fit, or have their full size and scroll together. */
export function Diagrams({ pictures, children }: { pictures: (Picture | undefined)[]; children?: ComponentChildren }) {
  const full = useSignal(false);
  const row = useRef<HTMLDivElement>(null);
  const widest = Math.max(...pictures.map((picture) => picture?.width ?? 0));
  useLayoutEffect(() => {
    pictures.forEach((picture, side) => {
      row.current?.children[side]?.replaceChildren(picture?.svg ?? "This run has no such diagram.");
      if (picture) picture.svg.style.maxWidth = full.value ? "none" : `${(100 * picture.width) / widest}%`;
    });
  });
  const follow = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    for (const side of row.current?.children ?? [])
      if (currentTarget.matches(":hover, :focus")) side.scrollLeft = currentTarget.scrollLeft;
  };
  return (
    <section>
      <div class="row">
        <h3>{pictures.length > 1 ? "Diagrams" : "Diagram"}</h3>
        {children}
        <button
          type="button"
          class="button quiet"
          aria-pressed={full.value}
          onClick={() => {
            full.value = !full.value;
          }}
        >
          Full size
        </button>
      </div>
      <div class="sides diagrams" ref={row}>
        {pictures.map((_, side) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <div key={side} tabIndex={0} onScroll={follow} />
        ))}
      </div>
    </section>
  );
}
