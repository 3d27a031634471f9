/** Does for each page of the static site what web/language.go does on the server. It runs before the page is drawn. */
import { locale, localeNames } from "../../text";

const known = (wish: string | null | undefined) =>
  Object.keys(localeNames).find((tag) => tag === wish?.toLowerCase().split("-")[0]);

const asked = known(new URLSearchParams(location.search).get("lang"));
const kept = known(/(?:^|; )shufflescope-lang=([^;]*)/.exec(document.cookie)?.[1]);
// A link into a language's folder names that language.
const wanted = asked ?? kept ?? (locale === "en" ? navigator.languages.map(known).find(Boolean) : undefined) ?? locale;

if (wanted !== locale) {
  const top = new URL(locale === "en" ? "./" : "../", location.href);
  const page = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
  const address = new URL((wanted === "en" ? "./" : `${wanted}/`) + page + location.search + location.hash, top);
  stop();
  // A reload, unlike a link, keeps the draft and the step that the tab's history holds.
  history.replaceState(history.state, "", address);
  location.reload();
}
