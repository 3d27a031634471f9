import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsIn, isNotebook } from "./cells";

test("each cell has the language that its first line names", () => {
  const cells = [
    "%matplotlib inline\na",
    "# why\n%sql SELECT 1",
    "%%time\na",
    "%%bash\nls",
    "%spark.pyspark\na",
    "%spark\nval a",
  ];
  const text = `${cells.map((cell) => `# %%\n${cell}\n`).join("")}# %% [markdown]\n# words`;
  const found = cellsIn(text, "python");
  assert.deepEqual(
    found.map(({ language }) => language),
    ["python", "sql", "python", undefined, "python", "scala", undefined],
  );
  assert.equal(text.slice(found[1]?.body, found[1]?.to), " SELECT 1\n");
});

test("only a marker in the program's own language makes a notebook", () => {
  assert.deepEqual(
    ["-- %% One\n", "# %%\n", "-- %%time\n"].map((text) => isNotebook(text, "sql")),
    [true, false, false],
  );
});
