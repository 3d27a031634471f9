import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { namesIn } from "./wording";

const catalogOf = (file) => JSON.parse(readFileSync(`src/text/${file}`, "utf8"));

for (const file of readdirSync("src/text").filter((name) => name.endsWith(".json") && name !== "en.json")) {
  test(`${file} has every message and no other`, () => {
    const [english, translated] = [catalogOf("en.json"), catalogOf(file)];
    const missing = Object.keys(english).filter((message) => !translated[message]);
    const stale = Object.keys(translated).filter((message) => !english[message]);
    assert.deepEqual({ missing, stale }, { missing: [], stale: [] });
  });

  test(`${file} fills the gaps of the English`, () => {
    for (const [english, text] of Object.entries(catalogOf(file))) {
      const [given, used] = [namesIn(english), namesIn(text)];
      // A number that only picks a plural has nothing to do in some languages.
      const shown = given.filter((name) => english.includes("#") || !english.includes(`{${name}, plural`));
      assert.ok(used.every((name) => given.includes(name)) && shown.every((name) => used.includes(name)), text);
    }
  });
}
