/** The server counts a program in UTF-8 bytes, and the editor in UTF-16 units. */

const encoder = new TextEncoder();

export function toByteOffset(text: string, position: number): number {
  return encoder.encode(text.slice(0, position)).length;
}

export function toPosition(text: string, byteOffset: number): number {
  return encoder.encodeInto(text, new Uint8Array(byteOffset)).read;
}
