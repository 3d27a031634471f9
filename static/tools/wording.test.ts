import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "./wording";

for (const source of [
  "<p>done</p>",
  '<p>{open ? "on" : t("off")}</p>',
  '<a aria-label="close" />',
  'notify("Saved " + name)',
  'add({ label: "undo" })',
  't("{n} tasks", { count })',
  't("{n", { n })',
  't("A " + noun)',
])
  test(`refuses ${source}`, () => assert.notEqual(read(source, true).findings.length, 0));

test("takes messages, classes and names", () => {
  const source =
    '<p class="button quiet" title={t("{n, plural, one {# {a}} other {#}}", { a, n })}>{key === "Home"}</p>';
  assert.deepEqual(read(source, true), { messages: ["{n, plural, one {# {a}} other {#}}"], findings: [] });
});
