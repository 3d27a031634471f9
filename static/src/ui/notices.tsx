import { signal } from "@preact/signals";
import { openings } from "../store/workspace";
import { t } from "../text";
import { IconButton } from "./Icon";
import "./ui.css";

interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  problem?: boolean;
  action?: { label: string; run: () => void };
}

const shownMs = 8000;
/** Each lasts as long as the workspace that was open when it came. */
const notices = signal<(Notice & { opening: number })[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows a short message over the page. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  // What goes wrong while the page starts belongs to its first workspace.
  const notice = { text, ...options, opening: Math.max(openings.peek(), 1) };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-3);
  if (!notice.problem) setTimeout(() => dismiss(notice), notice.action ? 2 * shownMs : shownMs);
}

/** Shows what was thrown as a problem. */
export function notifyError(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error), { problem: true });
}

export function Notices() {
  const current = notices.value.filter(({ opening }) => opening >= openings.value);
  return (
    <div class="notices" role="status">
      {current.map((notice) => (
        <div key={notice.text} class={notice.problem ? "notice problem" : "notice"}>
          <span>{notice.text}</span>
          {notice.action && (
            <button
              type="button"
              class="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <IconButton icon="close" label={t("Dismiss")} onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
