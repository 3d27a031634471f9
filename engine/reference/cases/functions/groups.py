# Aggregates, windows and random numbers over several partitions.
from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 2)
numbers = spark.range(0, 90, 1, 3).select(
    "id", (F.col("id") % 2).alias("k"), (F.col("id") * 37 % 41).alias("n"), F.when(F.col("id") % 7 > 0, F.col("id") * F.col("id") / 7).alias("x")
)


def report(*columns):
    numbers.groupBy("k").agg(*columns).orderBy("k").show(truncate=False, vertical=True)


report(F.stddev("x"), F.var_pop("n"), F.skewness("x"), F.kurtosis("x"), F.corr("x", "n"), F.covar_samp("x", "n"), F.avg("x"), F.sum("x"))
report(F.median("x"), F.percentile("n", [0.1, 0.75]), F.percentile_approx("n", [0, 0.3, 0.5, 1]), F.percentile_approx("x", 0.5, 10))
report(F.collect_set("n"), F.collect_set(F.concat(F.lit("w"), F.col("n") % 9)), F.collect_set(F.col("n") % 5 / 4), F.collect_list(F.col("n") % 3))
report(F.approx_count_distinct("n"), F.approx_count_distinct("x", 0.02), F.min_by("id", "n"), F.max_by("id", "x"), F.first("x", True), F.last("x"))
report(F.sum(F.col("x").cast("decimal(8,2)")), F.avg(F.col("x").cast("decimal(8,2)")), F.avg(F.col("x").cast("decimal(20,3)")))
spark.range(0, 60000, 1, 2).select(F.percentile_approx(F.col("id") * 7919 % 60013, [0.25, 0.5, 0.99]), F.approx_count_distinct("id")).show(truncate=False)
spark.range(0, 6, 1, 2).select(F.rand(42), F.randn(42), F.rand(-1), F.monotonically_increasing_id()).show(truncate=False)

order = Window.partitionBy("k").orderBy(F.floor(F.col("id") / 4))
exact = Window.partitionBy("k").orderBy("id")
numbers.filter("id < 16").select(
    "id",
    F.rank().over(order).alias("rank"),
    F.dense_rank().over(order).alias("dense"),
    F.percent_rank().over(order).alias("percent"),
    F.cume_dist().over(order).alias("cume"),
    F.ntile(3).over(exact).alias("ntile"),
    F.lag("n", 2, -1).over(exact).alias("lag"),
    F.expr("lead(x) ignore nulls over (partition by k order by id)").alias("lead"),
    F.nth_value("x", 2, True).over(exact).alias("nth"),
    F.collect_list("n").over(exact.rowsBetween(-1, 1)).alias("near"),
    F.sum("n").over(exact.rangeBetween(-4, 0)).alias("recent"),
    F.last("x", True).over(exact).alias("filled"),
).orderBy("id").show(truncate=False)

moments = spark.range(0, 4, 1, 1).select(F.timestamp_seconds(F.col("id") * 1000 + 1700000000).alias("at"))
by_window = moments.groupBy(F.window("at", "30 minutes")).count()
by_window.printSchema()
by_window.orderBy("window.start").show(truncate=False)
