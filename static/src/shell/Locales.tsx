import { t } from "../text";
import { otherLocales, switchTo } from "../text/choice";
import { notify } from "../ui/notices";

/** Each language is named in itself, for a reader who cannot read the page. */
export function Locales({ before }: { before?: () => void }) {
  return otherLocales.map(([tag, name]) => (
    <button
      key={tag}
      type="button"
      class="button quiet"
      lang={tag}
      onClick={() => {
        before?.();
        switchTo(tag).catch(() => notify(t("Another language can be loaded only with a connection.")));
      }}
    >
      {name}
    </button>
  ));
}
