import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf, workspaceOf } from "../../tools/fixtures";
import { goTo, goToId, step, steppedOnto, story, storyOf } from "./story";

function tell(...ids: string[]): void {
  story.value = storyOf(workspaceOf(""), partsOf(ids));
}

test("a step that is asked for early shows when its story arrives", () => {
  tell("start");
  goToId("end");
  assert.equal(step.value?.id, "start");
  tell("start", "call", "end");
  assert.equal(step.value?.id, "end");
});

test("an edit that removes the step falls back on the nearest before it, until it returns", () => {
  tell("start", "a", "b", "c");
  goTo(3);
  tell("start", "new", "a", "d");
  assert.equal(step.value?.id, "a");
  tell("start", "c");
  assert.equal(step.value?.id, "c");
});

test("only a step that is stepped onto moves, and there is no step past the ends", () => {
  tell("start", "a");
  goTo(1, true);
  assert.equal(steppedOnto.value?.id, "a");
  goTo(0);
  goTo(2, true);
  assert.deepEqual([step.value?.id, steppedOnto.value], ["start", undefined]);
});
