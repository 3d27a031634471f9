import assert from "node:assert/strict";
import { test } from "node:test";
import "../../tools/fixtures";
import { lesson } from "../lessons/state";
import { store } from "../shell/preferences";
import type { Lesson } from "../store/wire";
import { advancePoll, askTheRoom, count, publicPoll } from "./polling";
import { openRoom } from "./presenter";

test("the tally and the answer are held back until they are shown, and late votes do not count", () => {
  const seen = () => [publicPoll.value?.tally, publicPoll.value?.answer];
  askTheRoom({ id: "a/1", question: ["?"], choices: ["x", "y"], answer: 1 });
  const poll = publicPoll.value?.round ?? "";
  count({ first: { poll, choice: 1 }, stale: { poll: "earlier", choice: 0 } });
  assert.deepEqual(seen(), [undefined, undefined]);
  advancePoll();
  count({ late: { poll, choice: 0 } });
  assert.deepEqual(seen(), [[0, 1], undefined]);
  advancePoll();
  assert.deepEqual(seen(), [[0, 1], 1]);
});

test("a room that kept its question as one string opens", () => {
  const question = { id: "a/1", question: "Why?", choices: [] };
  store("room", { secret: "s", asked: { question, round: "r", shown: "question", votes: {} } });
  lesson.value = { id: "a" } as Lesson;
  openRoom();
  assert.deepEqual(publicPoll.value?.question, ["Why?"]);
});
