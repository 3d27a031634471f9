import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { t } from "../text";
import { Icon } from "./Icon";

/** A line of text with a button that copies it. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  const id = useId();
  // navigator.clipboard needs HTTPS, which a classroom's server often lacks.
  const copy = () => {
    field.current?.select();
    if (document.execCommand("copy")) copied.value = text;
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="copy-field">
        <input id={id} ref={field} class="code" readOnly value={text} onFocus={() => field.current?.select()} />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copied.value === text && <Icon name="check" />}
          {copied.value === text ? t("Copied") : t("Copy")}
        </button>
      </div>
    </div>
  );
}
