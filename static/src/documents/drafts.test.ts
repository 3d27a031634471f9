import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { workspaceOf } from "../../tools/fixtures";
import { store } from "../shell/preferences";
import { changeWorkspace, openWorkspace, program } from "../store/workspace";
import { keepDrafts, listDrafts, openDraft, ownDraft, titleOf } from "./drafts";

const kept = () =>
  listDrafts()
    .map((draft) => [titleOf(draft), draft.workspace.program])
    .sort();
const lend = () => openWorkspace(workspaceOf("lent"), { borrowed: true });

keepDrafts();
beforeEach(() => {
  lend();
  localStorage.clear();
});

test("a borrowed workspace becomes one draft when it is changed", () => {
  assert.deepEqual(kept(), []);
  changeWorkspace({ program: "a" });
  changeWorkspace({ program: "ab" });
  assert.deepEqual(kept(), [["Draft 1", "ab"]]);
});

test("opening another document keeps the draft, which opens again", async () => {
  changeWorkspace({ program: "mine" });
  const id = ownDraft.value?.id ?? "";
  lend();
  changeWorkspace({ program: "next" });
  assert.ok(await openDraft(id));
  assert.equal(program.value, "mine");
  assert.deepEqual(kept(), [
    ["Draft 1", "mine"],
    ["Draft 2", "next"],
  ]);
});

test("a draft that another tab has taken is copied, and not written", () => {
  changeWorkspace({ program: "shared" });
  store(`hold-${ownDraft.value?.id}`, { tab: "another", at: Date.now() });
  changeWorkspace({ program: "mine" });
  assert.deepEqual(kept(), [
    ["Draft 1 (copy)", "mine"],
    ["Draft 1", "shared"],
  ]);
});
