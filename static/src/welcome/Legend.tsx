import { computed } from "@preact/signals";
import type { ComponentChild } from "preact";
import { picture } from "../diagram";
import { remembered } from "../shell/preferences";
import { start } from "../store/start";
import type { LegendSymbol } from "../store/wire";
import { t } from "../text";
import { IconButton } from "../ui/Icon";
import { onTheExample } from "./Welcome";

const arrow = (
  <>
    <path class="wire" d="M1 10h26" />
    <path class="head" d="M26 6l8 4-8 4z" />
  </>
);
const cell = (y: number, height: number) => <rect class="frame" x="1" y={y} width="32" height={height} rx="2" />;

/** Each symbol in the diagrams' own classes, and the selector that finds one in a scene. */
const symbols: Record<LegendSymbol, [selector: string, look: string, shapes: ComponentChild]> = {
  rdd: [".cell", "", [cell(1, 6), cell(7, 6), cell(13, 6)]],
  partition: [".cell", "", cell(5, 10)],
  record: [".chip", "t1", <rect x="6" y="4" width="22" height="12" rx="4" />],
  narrow: [".link:not(.shuffle, .broadcast, .result, .pruning)", "link", arrow],
  shuffle: [".link.shuffle", /* not wording */ "link shuffle", arrow],
  broadcast: [".link.broadcast", /* not wording */ "link broadcast", [arrow, <path class="core" d="M1 10h25" />]],
  stage: [".stage", "", <rect class="area" x="1" y="1" width="32" height="18" rx="5" />],
};

const chosen = remembered<boolean | undefined>("legend", undefined);

/** It shows with the opening example, until the user decides. */
const legendOpen = computed(() => chosen.value ?? onTheExample.value);

export function LegendButton() {
  const toggle = () => {
    chosen.value = !legendOpen.value;
  };
  return <IconButton icon="legend" label={t("Legend")} pressed={legendOpen.value} onClick={toggle} />;
}

export function Legend() {
  if (!legendOpen.value) return null;
  return (
    <ul class="legend" aria-label={t("Legend")}>
      {start.glossary?.map(({ name, symbol }) => {
        if (!symbol) return null;
        const [selector, look, shapes] = symbols[symbol];
        if (!picture.value?.svg.querySelector(selector)) return null;
        return (
          <li key={symbol}>
            <svg class="diagram" viewBox="0 0 35 20" aria-hidden="true">
              <g class={look}>{shapes}</g>
            </svg>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the focus shows its definition */}
            <span class="term" tabIndex={0}>
              {name}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
