/**
 * All that the page itself says goes through here, as ICU messages with named arguments. The English
 * text is the key. "make generate" gathers the keys into en.json, for translators.
 */
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild, ComponentChildren } from "preact";

export const locale = "en";

const parsed = new Map<string, IntlMessageFormat>();

function messageOf(text: string): IntlMessageFormat {
  const message = parsed.get(text) ?? new IntlMessageFormat(text, locale);
  parsed.set(text, message);
  return message;
}

/** Words a message: t("{n, plural, one {# task} other {# tasks}}", { n }). */
export function t(text: string, values?: Record<string, string | number | boolean | undefined>): string {
  return values ? String(messageOf(text).format(values)) : text;
}

/** Words a message with markup in it: rich("Press <kbd>Tab</kbd>", { kbd: (key) => <kbd>{key}</kbd> }). */
export function rich(
  text: string,
  values: Record<string, string | number | undefined | ((inside: ComponentChild[]) => ComponentChild)>,
): ComponentChildren {
  return messageOf(text).format<ComponentChild>(values);
}
