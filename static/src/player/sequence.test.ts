import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf, stepOf, workspaceOf } from "../../tools/fixtures";
import { step, story, storyOf } from "../store/story";
import type { Page } from "../store/wire";
import { back, forward, toStart } from "./playback";
import { atEnd, page, pages } from "./sequence";

const here = () => `${step.value?.id}${page.value?.line ?? ""}`;

function walk(...told: [kind: Page["kind"], step?: string][]): string {
  story.value = storyOf(workspaceOf(""), partsOf(["a", "b", stepOf("x", { inside: "c" }), "c", "d"]));
  pages.value = told.map(([kind, step], index) => ({ kind, step, line: index + 1, html: "" }));
  toStart();
  const seen = [here()];
  while (!atEnd.value) {
    forward();
    seen.push(here());
  }
  for (const expected of seen.toReversed()) {
    assert.equal(here(), expected);
    back();
  }
  return seen.join(" ");
}

test("without pages, the sequence is the unfolded steps", () => assert.equal(walk(), "a b c d"));

test("pages take their steps' places, share a step, and a last one without a step ends the sequence", () =>
  assert.equal(walk(["opening", "b"], ["at", "c"], ["predict", "c"], ["try"]), "b1 c2 c3 d d4"));

test("pages keep their order against the story's", () =>
  assert.equal(walk(["opening", "a"], ["at", "c"], ["try"], ["at", "b"]), "a1 b c2 c3 b4 d"));
