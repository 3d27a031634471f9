"""Writes the folders under spark/, when real Spark runs it here. The tests run it too, and compare the files."""

from pyspark.sql import SparkSession

spark = SparkSession.builder.master("local[1]").config("spark.sql.session.timeZone", "UTC").getOrCreate()


def numbers(count: int, *columns: str):
    return spark.range(0, count, 1, 1).selectExpr(*columns)


def every(step: int, value: str, name: str) -> str:
    return f"if(id % {step} = 1, NULL, {value}) AS {name}"


flat = numbers(
    12, "id", every(3, "id % 2 = 0", "flag"), every(4, "tinyint(id - 5)", "tiny"), every(5, "smallint(id * -300)", "small"),
    every(6, "int(id % 2)", "whole"), every(7, "float(id / 4)", "single"), "if(id = 3, double('nan'), id / -8D) AS ratio",
    every(3, "concat('é', id % 2)", "word"), "repeat(string(id), 70) AS long", every(4, "binary(string(id))", "raw"),
    every(5, "cast(id / -4 AS decimal(5,2))", "price"), "cast(id * 1234567 AS decimal(15,3)) AS total",
    every(6, "cast(id * -123456789012345678 AS decimal(30,4))", "vast"), every(7, "date_add(date'1969-12-28', int(id))", "day"),
    every(8, "timestamp_micros((id - 3) * 40000000123)", "moment"), "cast(timestamp_micros(id * 1000001) AS timestamp_ntz) AS clock",
    "make_dt_interval(int(id), 1) AS span", "make_ym_interval(1, int(id)) AS months", "string(NULL) AS missing", "NULL AS nothing",
)
nested = numbers(
    9, "id", every(4, "slice(array(id, NULL, 7L), 1, int(id % 4))", "items"), every(5, "map('a', id, 'b', NULL)", "pairs"),
    every(3, "named_struct('x', id, 'inner', if(id = 2, NULL, named_struct('y', string(id))))", "point"),
    "array(array(id), array(), NULL) AS grid", "array(named_struct('k', id, 'tags', array('p', 'q'))) AS records",
    "map(id, array(named_struct('day', date'2024-02-29'))) AS deep",
)
repeating = numbers(300, "id % 7 AS key", "concat('name ', id % 40) AS name")

flat.write.parquet("spark/flat", compression="none")
nested.write.parquet("spark/nested", compression="none")
flat.limit(0).select("id", "word").write.parquet("spark/empty")
for codec in ["snappy", "gzip", "zstd", "lz4", "lz4_raw"]:
    repeating.write.parquet("spark/" + codec, compression=codec)
numbers(6, "id", "id % 2 AS odd", "if(id < 4, 'a b', NULL) AS tag").write.partitionBy("odd", "tag").parquet("spark/partitioned")
groups = numbers(1000, "id", "concat('c', id div 250 * 2 + id % 2 * 10) AS city", "if(id < 300, NULL, id % 3) AS late")
groups.write.option("parquet.block.size", 4096).parquet("spark/groups", compression="none")
numbers(45000, "id div 9000 AS step", "id % 5000 = 0 AS rare").write.parquet("spark/pages", compression="none")
for unit in ["MICROS", "MILLIS"]:
    spark.conf.set("spark.sql.parquet.outputTimestampType", "TIMESTAMP_" + unit)
    flat.select("moment").write.parquet("spark/" + unit.lower(), compression="none")
