/** The reader's choice of language, which web/language.go follows. */
import { locale, localeNames } from ".";

const yearInSeconds = 365 * 24 * 3600;

/** A language in the address holds for the pages that follow. */
export function keepChoice(): void {
  if (!new URLSearchParams(location.search).has("lang")) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the newer way needs https, which a classroom's server lacks
  document.cookie = `shufflescope-lang=${locale};path=/;max-age=${yearInSeconds};SameSite=Lax`;
}

/** The languages but the page's, each with its name for itself. */
export const otherLocales = Object.entries(localeNames).filter(([tag]) => tag !== locale);

/** A reload, unlike a link, keeps the draft and the step that the tab's history holds. */
export async function switchTo(tag: string): Promise<void> {
  // This throws where a reload would only find the browser's error page.
  await fetch(location.href, { method: "HEAD", cache: "no-store" });
  const address = new URL(location.href);
  address.searchParams.set("lang", tag);
  history.replaceState(history.state, "", address);
  location.reload();
}
