"""Week 6 lab: loans at a library."""
import sys
from pyspark.sql import SparkSession, Window
import pyspark.sql.functions as f
import pyspark.sql.types as T

if __name__ == '__main__':
    spark = SparkSession \
        .builder \
        .config("spark.sql.shuffle.partitions", "5") \
        .config("spark.sql.adaptive.skewJoin.skewedPartitionFactor", 2.5) \
        .appName("loans") \
        .getOrCreate()
    spark.sparkContext.setLogLevel("ERROR")
    spark.conf.set("spark.sql.adaptive.nonEmptyPartitionRatioForBroadcastJoin", "0.1")
    rows = [
        (1, "ann", "Dune", "2023-01-04", "2023-01-20", 0.0, ["sf", "classic"]),
        (2, "bob", "Emma", "2023-01-09", None, 2.5, ["classic"]),
        (3, "ann", "Ubik", "2023-02-11", "2023-03-30", 7.25, ["sf"]),
        (4, "cy", "Dune", "2023-02-28", "2023-03-01", None, []),
        (5, "bob", "Kim", "2023-03-15", "2023-03-29", 1.0, None),
    ]
    loans = spark.createDataFrame(rows).toDF("id", "reader", "title", "out", "back", "fine", "tags")
    loans = loans.withColumn("out", f.to_date("out")).withColumn("back", f.col("back").cast(T.DateType()))
    print(loans.dtypes, loans.rdd.getNumPartitions(), file=sys.stdout)
    loans.select("id", f.datediff("back", "out").alias("days"), f.months_between("back", "out"), f.date_format("out", "EEE d MMM yy"),
                 f.last_day("out"), f.next_day("out", "Mon"), f.trunc("out", "month"), f.weekofyear("out"), f.quarter("out")).show()
    w = Window.partitionBy("reader").orderBy("out")
    loans.select("reader", "title", f.lag("title", 1, "-").over(w).alias("before"), f.sum("fine").over(w).alias("owed"),
                 f.ntile(2).over(w), f.percent_rank().over(w)).orderBy("reader", "title").show()
    loans.select("id", f.explode_outer("tags").alias("tag")).groupBy("tag").agg(f.sort_array(f.collect_set("id")).alias("ids")).sort(f.asc_nulls_last("tag")).show()
    loans.select(f.posexplode("tags")).show()
    loans.select([f.count(f.when(f.col(c).isNull(), c)).alias(c) for c in loans.columns]).show()
    loans.fillna({"fine": 0}).groupBy("reader").agg({"fine": "sum", "id": "max"}).orderBy(f.desc("sum(fine)")).show()
    loans.summary().show()
    loans.stat.crosstab("reader", "title").orderBy("reader_title").select("reader_title", "Dune", "Emma").show()
    print(loans.agg(f.stddev("fine"), f.variance("fine"), f.corr("id", "fine")).first().asDict())
    print(loans.filter(~loans.title.isin("Dune", "Kim") & loans.fine.between(1, 10)).select("title").rdd.flatMap(lambda r: r).collect())
    loans.withColumn("band", f.expr("CASE WHEN fine IS NULL THEN 'n/a' WHEN fine < 2 THEN 'low' ELSE 'high' END")) \
         .groupBy("band").count().withColumn("share", f.format_number(f.col("count") / loans.count() * 100, 1)).orderBy("band").show()
    loans.select(f.to_json(f.struct("id", "out", "tags", "fine"))).show(truncate=False)
    print(loans.schema.json()[:120])
    print(loans.schema["tags"].dataType, loans.schema.fieldNames(), loans.schema.simpleString())
    train, test = loans.randomSplit([0.6, 0.4], seed=3)
    print([r.id for r in train.collect()], [r.id for r in test.collect()])
    loans.sampleBy("reader", {"ann": 1.0, "bob": 0.5}, 1).select("id").show()
    loans.select(f.monotonically_increasing_id(), f.spark_partition_id(), f.round(f.rand(1), 4), f.round(f.randn(1), 4)).show()
    spark.stop()
