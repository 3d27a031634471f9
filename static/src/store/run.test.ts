import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { partsOf, server, workspaceOf } from "../../tools/fixtures";
import { failure, latest, noteTyping, running, startRunning, stopped, stopRun, waiting } from "./run";
import { story } from "./story";
import type { Part } from "./wire";
import { changeWorkspace, openWorkspace } from "./workspace";

const broken: Part[] = [
  ...partsOf(["start"], 1),
  { end: { failure: { kind: "program", message: "no", span: { from: 0, to: 1, line: 1 } } } },
];
const programsRun = () => server.requests.flatMap(({ workspace }) => workspace?.program ?? []);

startRunning();
beforeEach(() => {
  openWorkspace(workspaceOf("good"));
  server.answer(partsOf(["start", "end"], 3));
  server.requests.length = 0;
});

test("typing runs once, after a pause", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  for (const program of ["a", "ab"]) {
    noteTyping();
    changeWorkspace({ program });
  }
  assert.deepEqual([programsRun(), running.value], [[], true]);
  mock.timers.tick(1000);
  assert.deepEqual(programsRun(), ["ab"]);
});

test("the answer to an earlier edit is passed over", () => {
  changeWorkspace({ program: "first" });
  changeWorkspace({ program: "second" });
  server.answer(partsOf(["late"]), server.requests[0]?.id);
  assert.deepEqual([story.value.workspace.program, running.value], ["good", true]);
});

test("a broken edit keeps the last good story, and a broken document does not", () => {
  changeWorkspace({ program: "bad" });
  server.answer(broken);
  assert.deepEqual([story.value.workspace.program, latest.value.workspace.program], ["good", "bad"]);
  assert.equal(failure.value?.message, "no");
  openWorkspace(workspaceOf("other"));
  server.answer(broken);
  assert.equal(story.value.workspace.program, "other");
});

test("a waiting run says how many are ahead, and can be stopped", () => {
  changeWorkspace({ seed: 1 });
  server.reply({ kind: "waiting", ahead: 2 });
  assert.equal(waiting.value, "Waiting for the server, with 2 ahead of you…");
  stopRun();
  assert.deepEqual([running.value, stopped.value, waiting.value], [false, true, ""]);
  assert.equal(server.requests.at(-1)?.service, undefined);
});

test("files are sent once", () => {
  changeWorkspace({ files: [{ name: "a", data: "" }] });
  changeWorkspace({ seed: 1 });
  assert.deepEqual(
    server.requests.map(({ workspace, sameFiles }) => [workspace?.files?.length, sameFiles]),
    [
      [1, false],
      [undefined, true],
    ],
  );
});
