import { t } from "../text";
import type { Chosen } from "./data";

/** FileReader is the platform's one decoder that follows a byte order mark. */
function decode(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
}

async function isUtf8(file: File): Promise<boolean> {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    return true;
  } catch {
    return false;
  }
}

/** Reads a file as its byte order mark says, and otherwise as UTF-8, as the command line does. */
export async function readText({ name, file }: Chosen): Promise<string> {
  const text = await decode(file);
  // U+FFFD stands for bytes that could not be read, unless the file really holds it.
  if (text.includes("\0") || (text.includes("\uFFFD") && !(await isUtf8(file))))
    throw new Error(t("{name} is not UTF-8 text. Save it as UTF-8 in an editor, and open it again.", { name }));
  return text;
}
