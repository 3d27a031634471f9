"""Prints the rows that real Spark's scan puts out under each filter, for skipped.txt."""

from pyspark.sql import SparkSession

FILTERS = [
    "id = 5", "id < 0", "id >= 900", "id <= 200", "id > 199 and id < 401", "id in (1, 999)", "id < 10 or id > 990", "id != 3", "id + 1 = 5",
    "id < 10 or id % 2 = 0", "city = 'c12'", "city = 'c1'", "city like 'c6%'", "city like '%4'", "city not in ('c0', 'c10')",
    "city not like 'c1%'", "late is null", "late is not null", "late > 2", "late <=> 1", "late != 1", "not (id > 99 and city > 'c')",
]

spark = SparkSession.builder.master("local[1]").getOrCreate()
for condition in FILTERS:
    frame = spark.read.parquet("spark/groups").where(condition)
    frame.collect()
    scan = frame._jdf.queryExecution().executedPlan().collectLeaves().head()
    print(condition, "|", scan.metrics().apply("numOutputRows").value())
