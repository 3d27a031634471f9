import assert from "node:assert/strict";
import { test } from "node:test";
import { languageOf } from "./recognise";

test("a pasted program shows its language, unless it could be either", () => {
  for (const [text, language] of [
    ["scala> sc.range(1, 5).count", "scala"],
    ["val (a, b) = (1, 2)", "scala"],
    ["package demo\nimport org.apache.spark._", "scala"],
    ["val = rdd.map(lambda x: x)", "python"],
    ["from pyspark.sql import Row", "python"],
    ["spark.range(3).show()", undefined],
    ["val a = 1 // as in map(lambda x: x)", undefined],
  ] as const)
    assert.equal(languageOf(text), language, text);
});
