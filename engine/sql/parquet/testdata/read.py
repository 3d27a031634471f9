"""Prints what the folders under spark/ hold. read.txt is what it printed on real Spark."""

import os

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.master("local[2]").config("spark.sql.session.timeZone", "UTC").getOrCreate()


def attempt(label: str, make) -> None:
    try:
        frame = make()
        print(label, frame.schema.simpleString())
        for row in frame.select([F.col(name).cast("string") for name in frame.columns]).collect():
            print(*[str(cell)[:60] for cell in row], sep="|")
    except Exception as error:
        print(label, [name for name in ("TYPE_MISMATCH", "CANNOT_MERGE_SCHEMAS") if name in str(error)])


def folder(name: str):
    return spark.read.parquet("spark/" + name)


for name in ["flat", "nested", "empty", "micros", "millis"]:
    attempt("== " + name, lambda: folder(name))
attempt("== partitioned", lambda: folder("partitioned").orderBy("id"))
for name in ["snappy", "gzip", "zstd", "lz4", "lz4_raw", "groups", "pages"]:
    attempt("== " + name, lambda: folder(name).selectExpr("count(*) AS n", "sum(hash(*)) AS total"))

for schema in [
    "TINY long, whole double, single double, price decimal(8,4), day timestamp_ntz, raw string, absent int",
    "whole decimal(10,0), id decimal(22,2), word binary, moment timestamp_ntz, clock timestamp",
    "id int", "id double", "ratio float", "price decimal(5,1)", "word int", "whole string",
]:
    attempt(schema, lambda: spark.read.schema(schema).parquet("spark/flat").limit(3))
for schema in ["point struct<inner: struct<y: string, z: int>>", "point struct<z: int>", "records array<struct<z: int>>"]:
    attempt(schema, lambda: spark.read.schema(schema).parquet("spark/nested").limit(3))
attempt("merged", lambda: spark.read.parquet("spark/empty", "spark/snappy", mergeSchema=True).limit(1))

spark.conf.set("spark.sql.files.maxPartitionBytes", 2500)
print("splits", folder("groups").rdd.glom().map(len).collect())
spark.conf.unset("spark.sql.files.maxPartitionBytes")

for name in ["flat-legacy", "nested-legacy", "flat-v2", "nested-v2"]:
    if os.path.exists("spark/" + name):
        attempt("== " + name, lambda: folder(name))
