/** An exported file holds its fonts, so that it looks the same on a machine that has none of them. */
import { toBase64 } from "../documents/bytes";
import { bundled, offline } from "../store/start";

const fetched = new Map<string, Promise<string>>();

function dataURL(url: URL): Promise<string> {
  const read = async () => {
    const font = await (await fetch(url)).arrayBuffer();
    return `data:font/woff2;base64,${toBase64(new Uint8Array(font))}`;
  };
  const known = fetched.get(url.href) ?? read();
  fetched.set(url.href, known);
  known.catch(() => fetched.delete(url.href));
  return known;
}

let notice = document.getElementById("font-notices")?.textContent; // an offline page has it

/** A comment for a style sheet that holds the fonts, as their licence asks. */
export async function fontNotice(): Promise<string> {
  notice ??= await (await fetch(bundled("notices/fonts.txt"))).text();
  return `/* ${notice}*/\n`;
}

/** The faces of the page's own style sheet. */
export async function latinFaces(): Promise<string> {
  const sheets = [...document.styleSheets].filter(({ href }) => !href?.includes("/han/"));
  const faces = sheets
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .map(async ({ cssText, parentStyleSheet }) => {
      const [, url] = /url\("(\.[^"]+)"\)/.exec(cssText) ?? [];
      if (!url) return cssText; // an offline page has its fonts inside it already
      return cssText.replace(url, await dataURL(new URL(url, parentStyleSheet?.href ?? "")));
    });
  return (await Promise.all(faces)).join("\n");
}

/** The characters in each file of the Chinese font. */
let letters: Record<string, string> | undefined;

/** The slices of the Chinese font that a text needs. */
export async function hanFaces(text: string): Promise<string> {
  const wanted = [...new Set(text.match(/[\u2e80-\u9fff\uff00-\uffef]/g))];
  if (offline || wanted.length === 0) return "";
  const folder = bundled("han/");
  letters ??= await (await fetch(new URL("letters.json", folder))).json();
  const faces = Object.entries(letters ?? {}).map(async ([file, held]) => {
    const range = wanted.filter((letter) => held.includes(letter)).map((it) => `U+${it.charCodeAt(0).toString(16)}`);
    if (range.length === 0) return "";
    const font = await dataURL(new URL(file, folder));
    return /* not wording */ `@font-face{font-family:"Noto Sans SC";src:url(${font});unicode-range:${range}}`;
  });
  return (await Promise.all(faces)).join("");
}
