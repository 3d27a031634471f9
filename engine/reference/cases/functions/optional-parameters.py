from pyspark.sql import functions as F


def attempt(label, compute):
    try:
        print(label, compute())
    except Exception as problem:
        print(label, type(problem).__name__)


numbers = spark.range(0, 1000, 1, 1).selectExpr("id * 37 % 1000 as n")
for error in (0.0, 0.01, 0.07, 0.25, 2.0, -0.1):
    attempt(f"approxQuantile {error}", lambda: numbers.approxQuantile("n", [0.1, 0.5, 0.83], error))
attempt("two partitions", lambda: spark.range(0, 1000, 1, 2).approxQuantile("id", [0.1, 0.5, 0.83], 0.07))
attempt("exact", lambda: spark.range(0, 30000, 1, 1).approxQuantile("id", [0.1, 0.5, 0.83], 0))

pairs = spark.createDataFrame([(1, "é"), (2, None), (2, "b")], "k int, v string").coalesce(1)
attempt("bytes", lambda: pairs.toJSON(use_unicode=False).collect())
attempt("tuple", lambda: pairs.orderBy("k", "v", ascending=(False, True)).collect())
attempt("text", lambda: pairs.orderBy("k", ascending="False").collect())
attempt("no subset", lambda: (pairs.dropDuplicates([]).count(), pairs.dropna(subset=[]).count(), pairs.fillna("x", []).collect()))
attempt("no values", lambda: pairs.groupBy("k").pivot("v", []).count().columns)
pairs.write.saveAsTable("pairs")
attempt("schema", lambda: spark.read.schema("k long").table("pairs").columns)
attempt("idle option", lambda: spark.read.option("header", True).table("pairs").count())
attempt("partitionBy", lambda: pairs.write.partitionBy("k").insertInto("pairs"))
sc.setJobGroup("g", "d", interruptOnCancel=True)
print(sc.getLocalProperty("spark.job.interruptOnCancel"))
for records in (pairs.rdd, pairs.toJSON()):
    print(repr(records).partition("]")[2])

one = spark.range(1)
for call in (
    "regexp_instr('a1b22', '([a-z])([0-9]{2})', 2)", "regexp_replace('aaaa', 'a', 'b', 3)", "regexp_extract_all('a1b2', '([a-z])([0-9])', 2)",
    "split('a b c', ' ', 2)", "str_to_map('a=1;b=2', ';', '=')", "array_join(array('a', null), '+', '?')", "sequence(1, 9, 4)",
    "months_between(date '2024-03-10', date '2024-01-03', false)", "like('a%', 'a!%', '!')", "ilike('A%', 'a!%', '!')",
    "floor(1.256, 2)", "ceil(1.251, 2)", "bround(1.25, 1)", "levenshtein('kitten', 'sitting', 2)", "btrim('xax', 'x')", "mask('Ab1-', 'u', null, 'd', 'o')",
    "overlay('abcdef', '_', 2, 3)", "locate('a', 'aba', 2)", "position('a', 'aba', 2)", "parse_url('http://h/p?a=1&b=2', 'QUERY', 'b')",
    "make_timestamp(2024, 3, 1, 0, 0, 0, 'Asia/Tokyo')", "sort_array(array(1, null, 2), false)", "to_binary('YQ==', 'base64')",
    "aggregate(array(1, 2), 0, (a, b) -> a + b, a -> a * 10)", "to_json(named_struct('a', null), map('ignoreNullFields', 'false'))",
):
    attempt(call, lambda: one.selectExpr(f"cast({call} as string)").first()[0])
attempt("str_to_map", lambda: one.select(F.str_to_map(F.lit("a=1,b=2"), keyValueDelim=F.lit("=")).cast("string")).first()[0])
attempt("window", lambda: one.select(F.window(F.lit("2024-03-01 00:07:00").cast("timestamp"), "10 minutes", startTime="2 minutes")).first()[0].start.minute)
text = F.lit("Ab1-")
for left_out in (
    F.mask(text, None, F.lit("l")), F.replace(text, F.lit("b"), None), F.round(F.lit(1.5), None), F.position(F.lit("b"), text, None),
    F.make_dt_interval(None, F.lit(2)), F.regexp_extract_all(text, F.lit("(b)1"), None), F.str_to_map(F.lit("a:1")),
):
    attempt("None", lambda: one.select(left_out.cast("string")).first()[0])
attempt("now", lambda: one.select(F.unix_timestamp() > 0).first()[0])
