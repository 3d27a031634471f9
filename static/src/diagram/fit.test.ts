import assert from "node:assert/strict";
import { test } from "node:test";
import type { Scene } from "../store/wire";
import { fitted } from "./fit";

const scene = {
  svg: "full",
  width: 500,
  height: 800,
  smaller: [
    { svg: "outline", width: 500, height: 400 },
    { svg: "rows", width: 900, height: 100 },
  ],
} as Scene;

test("detail goes only as far as the room needs", () => {
  const within = (width: number, height: number) => fitted(scene, () => ({ width, height })).svg;
  assert.equal(within(1000, 800), "full");
  assert.equal(within(1000, 799), "outline");
  assert.equal(within(1000, 300), "rows");
  assert.equal(within(400, 300), "outline");
});
