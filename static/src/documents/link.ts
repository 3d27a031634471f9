import { t } from "../text";
import { fromBase64, toBase64 } from "./bytes";
import { decode, encode, type Saved } from "./encoding";

/** A link's fragment is "w1." and then the saved workspace, gzipped, in URL-safe base64. */
const format = 1;
const fragmentPattern = /^#w(\d+)\.(.*)$/s;

/** Longer links are cut by mail and chat programs. */
export const longestLink = 32_000;
/** No link that the page makes holds more, so reading one can stop there. */
const largestContent = 4 << 20;

/** The app's own address, without a query or a fragment. */
export function homeURL(): string {
  return new URL(".", document.baseURI).href;
}

/** Whether the page's address means nothing on another machine. */
export const onLoopback = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

/** Resolves to undefined if the workspace is too big for a link. */
export async function linkTo(saved: Saved): Promise<string | undefined> {
  const content = new Blob([encode(saved)]);
  if (content.size > largestContent) return undefined;
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const text = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${homeURL()}#w${format}.${text}`;
  return link.length <= longestLink ? link : undefined;
}

export function isLink(fragment: string): boolean {
  return fragmentPattern.test(fragment);
}

export async function readLink(fragment: string): Promise<Saved> {
  const [, found, text = ""] = fragmentPattern.exec(fragment) ?? [];
  if (Number(found) !== format) throw new Error(t("This link was made by a newer Shufflescope. Open it there."));
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      size += piece.length;
      if (size > largestContent) output.terminate();
      else output.enqueue(piece);
    },
  });
  let content: string;
  try {
    // A link at the end of a sentence often picks up its punctuation.
    const packed = fromBase64(
      text
        .replace(/[.,;:!?)\]]+$/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    content = await new Response(
      new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(capped),
    ).text();
  } catch {
    throw new Error(
      t(
        "This link is cut off or damaged, so it cannot be opened. Ask for the whole link, or for the workspace as a file.",
      ),
    );
  }
  if (size > largestContent)
    throw new Error(t("This link unpacks to more than 4 MB, the limit for a link. Ask for the workspace as a file."));
  return decode(content);
}
