import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import "./ui.css";

interface MenuProps {
  label: ComponentChildren;
  /** Lines the list up with the button's right edge. */
  alignEnd?: boolean;
  children: ComponentChildren;
}

/** A button that drops a list of MenuItems. */
export function Menu({ label, alignEnd, children }: MenuProps) {
  const open = useSignal(false);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const menu = root.current;
    if (!menu || !open.value) return;
    const [opener, ...items] = menu.querySelectorAll<HTMLElement>("button:enabled, a");
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const closeIfOutside = (event: Event) => {
      if (!menu.contains(event.target as Node)) open.value = false;
    };
    const close = () => {
      open.value = false;
      opener?.focus();
    };
    const onKey = (event: KeyboardEvent) => {
      const at = items.indexOf(document.activeElement as HTMLElement);
      if (event.key === "Escape") close();
      else if (event.target instanceof HTMLSelectElement) return;
      else if (event.key === "ArrowDown") items[(at + 1) % items.length]?.focus();
      else if (event.key === "ArrowUp") items.at(Math.max(at, 0) - 1)?.focus();
      else return;
      event.preventDefault();
    };
    document.addEventListener("pointerdown", closeIfOutside, options);
    document.addEventListener("focusin", closeIfOutside, options);
    menu.addEventListener("keydown", onKey, options);
    for (const item of items) item.addEventListener("click", close, options);
    return () => listening.abort();
  }, [open.value]);

  return (
    <div class="menu" ref={root}>
      <button
        type="button"
        class="button quiet"
        aria-expanded={open.value}
        onClick={() => {
          open.value = !open.value;
        }}
      >
        {label}
        <Icon name="down" />
      </button>
      <div class={alignEnd ? "menu-list end" : "menu-list"} hidden={!open.value}>
        {children}
      </div>
    </div>
  );
}

interface MenuItemProps {
  label: string;
  detail?: string;
  onClick: () => void;
  disabled?: boolean;
}

export function MenuItem({ label, detail, onClick, disabled }: MenuItemProps) {
  return (
    <button type="button" class="menu-item" disabled={disabled} onClick={onClick}>
      <span>{label}</span>
      {detail && <small class="muted">{detail}</small>}
    </button>
  );
}
