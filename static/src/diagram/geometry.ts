export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function union(boxes: Box[]): Box | undefined {
  if (boxes.length === 0) return undefined;
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export const middle = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

export interface Point {
  x: number;
  y: number;
}

/** An edge's curve, as points at equal distances along it. */
export interface Wire {
  length: number;
  points: Point[];
}

/** The point at a share of the way along a wire. */
export function pointOn({ points }: Wire, share: number): Point {
  const place = share * (points.length - 1);
  const [from = { x: 0, y: 0 }, to = from] = points.slice(Math.floor(place));
  return { x: from.x + (to.x - from.x) * (place % 1), y: from.y + (to.y - from.y) * (place % 1) };
}
