import type { Entry, Kind } from "../store/wire";
import { t } from "../text";

/** The partitions on the left, those on the right, and which feed which. */
interface Figure {
  left: number;
  right: number;
  links: (from: number, to: number) => boolean;
}

const all = () => true;
const figures: Record<Entry["glyph"], Figure> = {
  straight: { left: 3, right: 3, links: (from, to) => from === to },
  shuffle: { left: 3, right: 2, links: all },
  merge: { left: 4, right: 2, links: (from, to) => from >> 1 === to },
  stack: { left: 4, right: 4, links: (from, to) => from === to },
  pair: { left: 4, right: 2, links: (from, to) => from % 2 === to },
  join: { left: 4, right: 2, links: all },
  gather: { left: 3, right: 1, links: all },
  spread: { left: 1, right: 3, links: all },
};

/** A tiny picture of how an operator's partitions depend on its input's. A lone circle is the driver. */
export function Glyph({ entry }: { entry: Entry }) {
  const { left, right, links } = figures[entry.glyph];
  const column = (count: number, split: boolean) =>
    Array.from(
      { length: count },
      (_, i) => 18 + (i - (count - 1) / 2) * (count > 3 ? 7.5 : 10) + (split ? (i < 2 ? -2 : 2) : 0),
    );
  const [froms, tos] = [column(left, entry.combines === true), column(right, false)];
  const cells = (x: number, ys: number[]) =>
    ys.map((y) =>
      ys.length === 1 ? (
        <circle key={y} cx={x + 4} cy={y} r="4" />
      ) : (
        <rect key={y} x={x} y={y - 3} width="8" height="6" rx="1.5" />
      ),
    );
  const path = froms.flatMap((y, from) => tos.map((end, to) => (links(from, to) ? `M10 ${y}L34 ${end}` : ""))).join("");
  return (
    <svg class={`glyph ${entry.kind}`} viewBox="0 0 44 36" aria-hidden="true">
      <path d={path} />
      {cells(1, froms)}
      {cells(35, tos)}
    </svg>
  );
}

const badges: Partial<Record<Kind, string>> = {
  narrow: t("narrow"),
  wide: t("wide"),
  depends: t("depends on the partitioner"),
  action: t("action"),
};

export const badgeOf = (kind: Kind) => badges[kind];

export function Badge({ kind }: { kind: Kind }) {
  return badges[kind] ? <span class={`kind ${kind}`}>{badges[kind]}</span> : null;
}
