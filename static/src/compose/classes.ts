/** The operators of Spark's classes, as completion needs them in any language. */

import type { Completion } from "@codemirror/autocomplete";
import type { Operator } from "../store/wire";
import { t } from "../text";
import { badgeOf } from "./Glyph";
import { catalog } from "./state";

export const operatorsOf = (receiver: string | undefined) =>
  catalog.value.operators.filter((each) => each.receiver === receiver);

export const find = (receiver: string | undefined, name: string) =>
  operatorsOf(receiver).find((each) => each.name === name);

export function classAfter(on: string | undefined, name: string): string | undefined {
  const { leadsTo } = catalog.value;
  return leadsTo[`${on}.${name}`] ?? (find(on, name) ? undefined : leadsTo[`${on}.*`]);
}

export const offer = (operator: Operator, cardOf: (operator: Operator) => HTMLElement): Completion => ({
  label: operator.name,
  detail: operator.kind === "depends" ? t("narrow or wide") : badgeOf(operator.kind),
  info: () => cardOf(operator),
  boost: (operator.kind === "helper" ? -20 : 0) - operator.name.length / 10,
});
