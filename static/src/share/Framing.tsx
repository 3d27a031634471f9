import { useSignal } from "@preact/signals";
import { homeURL } from "../documents/link";
import { lesson } from "../lessons/state";
import { onSite, start } from "../store/start";
import { programName, workspace } from "../store/workspace";
import { locale, rich, t } from "../text";
import { CopyField } from "../ui/CopyField";

/** The DOM writes it, so that a program's name stays text. */
function frameOf(address: string, title: string, withProgram: boolean): string {
  const size = withProgram ? { width: "1100", height: "600" } : { width: "700", height: "450" };
  const frame = Object.assign(
    document.implementation.createHTMLDocument().createElement("iframe"),
    { src: address, title },
    size,
  );
  return frame.outerHTML;
}

/** The text that puts this program, or this lesson, into another site's page. */
export function Framing({ link }: { link?: string }) {
  const extras = useSignal<string[]>([]);
  const taught = lesson.value;
  const isOwn = taught && workspace.value.program === taught.workspace.program;
  if (!link && !isOwn) return null;
  const query = [
    taught && `lesson=${encodeURIComponent(taught.id)}`,
    extras.value.length > 0 ? `embed=${extras.value}` : "embed",
    locale !== "en" && `lang=${locale}`,
  ];
  const address = `${homeURL()}?${query.filter(Boolean).join("&")}${isOwn || !link ? "" : new URL(link).hash}`;
  const offer = (extra: string, label: string) => (
    <label>
      <input
        type="checkbox"
        checked={extras.value.includes(extra)}
        onChange={({ currentTarget }) => {
          extras.value = currentTarget.checked ? [...extras.value, extra] : extras.value.filter((it) => it !== extra);
        }}
      />{" "}
      {label}
    </label>
  );
  return (
    <div class="framing">
      <CopyField
        label={taught ? t("To show this lesson inside another page") : t("To show it inside another page")}
        text={frameOf(
          address,
          taught?.title ?? programName(workspace.value),
          extras.value.includes("program") || taught?.challenge === true,
        )}
      />
      <p class="choices">
        {offer("program", t("With the program"))}
        {offer("knobs", t("With the knobs"))}
      </p>
      {start.unframed && !onSite && (
        <p class="muted">
          {rich(
            "Another site may show it once this server is started with <code>--frame-ancestors</code> and that site’s address.",
            {
              code: (flag) => <code>{flag}</code>,
            },
          )}
        </p>
      )}
    </div>
  );
}
