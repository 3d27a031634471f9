/**
 * All that the page itself says goes through here, as ICU messages with named arguments. The English
 * text is the key. "make generate" gathers the keys into en.json, for translators.
 */
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChild, ComponentChildren } from "preact";

interface Wording {
  messages?: Record<string, string>;
  names?: Record<string, string>;
}

const { messages = {}, names = {} }: Wording = JSON.parse(document.getElementById("wording")?.textContent ?? "{}");

/** A page has one language, and its translation comes inside it. */
export const locale = document.documentElement.lang || "en";

/** Each language's name for itself, by its tag. */
export const localeNames = names;

const translated = (text: string) => messages[text] ?? text;

const parsed = new Map<string, IntlMessageFormat>();

function messageOf(text: string): IntlMessageFormat {
  const message = parsed.get(text) ?? new IntlMessageFormat(translated(text), locale);
  parsed.set(text, message);
  return message;
}

/** Words a message: t("{n, plural, one {# task} other {# tasks}}", { n }). */
export function t(text: string, values?: Record<string, string | number | boolean | undefined>): string {
  return values ? String(messageOf(text).format(values)) : translated(text);
}

/** Words a message with markup in it: rich("Press <kbd>Tab</kbd>", { kbd: (key) => <kbd>{key}</kbd> }). */
export function rich(
  text: string,
  values: Record<string, string | number | undefined | ((inside: ComponentChild[]) => ComponentChild)>,
): ComponentChildren {
  return messageOf(text).format<ComponentChild>(values);
}
