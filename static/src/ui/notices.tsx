import { signal } from "@preact/signals";
import { IconButton } from "./Icon";
import "./ui.css";

interface Notice {
  text: string;
  /** A problem stays until it is dismissed. */
  problem?: boolean;
  action?: { label: string; run: () => void };
}

const shownMs = 8000;
const notices = signal<Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

/** Shows a short message over the page. */
export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice = { text, ...options };
  notices.value = [...notices.peek().filter((other) => other.text !== text), notice].slice(-3);
  if (!notice.problem) setTimeout(() => dismiss(notice), notice.action ? 2 * shownMs : shownMs);
}

/** Shows what was thrown as a problem. */
export function notifyError(error: unknown): void {
  notify(error instanceof Error ? error.message : String(error), { problem: true });
}

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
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
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
