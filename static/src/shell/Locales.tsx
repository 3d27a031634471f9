import { otherLocales, switchTo } from "../text/choice";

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
        switchTo(tag);
      }}
    >
      {name}
    </button>
  ));
}
