import { voting } from "../room/shared";

/** A key that works anywhere on the page, outside text fields and dialogs. */
export interface Shortcut {
  /** KeyboardEvent.key values, after "Mod+" for Ctrl or ⌘ and "Shift+" where Shift makes no other character. */
  keys: string[];
  /** Its line in the help dialog, if it has one. */
  does?: string;
  run: () => void;
  /** While this is false, the key is the browser's. */
  when?: () => boolean;
  /** It works in text fields too. */
  whileTyping?: boolean;
  /** It works in any field that holds no typing of the user's, since a click can leave the keyboard in one. */
  untilTyping?: boolean;
  /** Holding the key down does it once. */
  once?: boolean;
}

export const shortcuts: Shortcut[] = [];

/** Where two share a key, the later one wins. */
export function addShortcuts(...added: Shortcut[]): void {
  shortcuts.push(...added);
}

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const mod = ctrlKey || metaKey;
  const shift = shiftKey && (mod || key.length > 1);
  return (mod ? "Mod+" : "") + (shift ? "Shift+" : "") + (key.length === 1 ? key.toLowerCase() : key);
}

function belongsToTarget({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  // Space plays and a presenter's remote steps, whatever was clicked last. Enter presses a button.
  if (target.matches('select, [type="range"], [type="checkbox"]') && key.startsWith("Page")) return false;
  if (target.matches('[type="range"]')) return key !== " " && !target.closest(".scrubber");
  if (target.matches(".player select")) return key !== " ";
  return target.closest('input, textarea, select, [contenteditable="true"]') !== null;
}

/** The text field that the user has typed in since it got the keyboard. */
let typedIn: EventTarget | null = null;
document.addEventListener("input", (event) => {
  if (event instanceof InputEvent) typedIn = event.target;
});
document.addEventListener("focusin", ({ target }) => {
  if (target !== typedIn) typedIn = null;
});

function isTakenBy(event: KeyboardEvent, { whileTyping, untilTyping }: Shortcut): boolean {
  const { target } = event;
  if (untilTyping) return target === typedIn || (target instanceof Element && target.closest("dialog") !== null);
  return !whileTyping && belongsToTarget(event);
}

// While an input method composes, Enter, Escape and the arrows choose among its candidates. Safari tells only by the code.
addEventListener(
  "keydown",
  (event) => (event.isComposing || event.keyCode === 229) && isField(event.target) && event.stopImmediatePropagation(),
  true,
);

const isField = (target: EventTarget | null) => target instanceof Element && target.matches("input, textarea");

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.defaultPrevented || event.altKey || voting.peek()) return;
  const shortcut = shortcuts.findLast(({ keys, when }) => keys.includes(nameOf(event)) && (when?.() ?? true));
  if (!shortcut || isTakenBy(event, shortcut)) return;
  event.preventDefault();
  if (!(event.repeat && shortcut.once)) shortcut.run();
});

// Firefox presses a button when Space is released, whatever became of the press.
document.addEventListener("keyup", (event) => {
  if (event.key === " " && !voting.peek() && !belongsToTarget(event)) event.preventDefault();
});
