/** What was put into a form stays until the form is sent or cancelled, however the form leaves the screen. */
import { remembered } from "../shell/preferences";
import type { Entry, GraphNode } from "../store/wire";

export interface Filling {
  /** The arguments that the user has set, by their keys. */
  args?: Record<string, string>;
  name?: string;
  hint?: string;
}

export const fillings = remembered<Record<string, Filling | undefined>>("unfinished-forms", {}, "tab");

export const entryKey = ({ on, title }: Entry) => `${on}.${title}`;

/** Unlike a node's id, this outlasts the coming and going of most other nodes. */
export function nodeKey(node: GraphNode, among: GraphNode[]): string {
  const alike = among.filter(({ name, operator }) => name === node.name && operator === node.operator);
  return `${node.name ?? ""}=${node.operator}#${alike.indexOf(node)}`;
}

export function fill(key: string, change: Filling): void {
  fillings.value = { ...fillings.peek(), [key]: { ...fillings.peek()[key], ...change } };
}

export function moveFilling(from: string, to: string): void {
  const { [from]: moved, ...others } = fillings.peek();
  if (moved && from !== to) fillings.value = { ...others, [to]: moved };
}

export function dropFilling(key: string): void {
  const { [key]: _, ...others } = fillings.peek();
  fillings.value = others;
}
