import assert from "node:assert/strict";
import { test } from "node:test";
import { workspaceOf } from "../../tools/fixtures";
import { changeWorkspace, isBorrowed, isUndoable, openings, openWorkspace, program, tidyWorkspace } from "./workspace";

test("opening drops the BOM and carriage returns, and only opening counts as one", () => {
  const before = openings.value;
  openWorkspace(workspaceOf("\uFEFFa\r\nb\rc"));
  assert.equal(program.value, "a\nb\nc");
  changeWorkspace({ seed: 1 });
  assert.equal(openings.value, before + 1);
});

test("a borrowed workspace stays so through the page's changes, and not through the user's", () => {
  openWorkspace(workspaceOf("a"), { borrowed: true });
  tidyWorkspace({ seed: 1 });
  assert.deepEqual([isBorrowed(), isUndoable()], [true, false]);
  changeWorkspace({ seed: 2 });
  assert.deepEqual([isBorrowed(), isUndoable()], [false, true]);
});
