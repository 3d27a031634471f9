from pyspark.sql import functions as F

spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
spark.range(0, 6, 1, 1).selectExpr(
    "id", "concat('2024-03-0', id + 1) as text", "timestamp_seconds(1709251200 + id * 50000) as seen",
    "cast(timestamp_seconds(1709251200 + id * 50000) as timestamp_ntz) as clock", "date_add(date '2024-03-01', cast(id % 3 as int)) as day",
).write.partitionBy("day").saveAsTable("visits")
visits = spark.table("visits")

visits.select(F.to_date("text").alias("a"), F.to_date("day").alias("b"), F.to_timestamp("text").alias("c"), F.to_timestamp("id").alias("d")).explain(True)
visits.select(F.to_date("text", "yyyy-MM-dd").alias("a"), F.to_timestamp("text", "yyyy-MM-dd").alias("b")).explain(True)
for call in ("try_to_date(text)", "try_to_date(text, 'yyyy-MM-dd')", "try_to_timestamp(text)", "try_to_timestamp(text, 'yyyy-MM-dd')",
             "to_timestamp_ntz(text)", "to_timestamp_ntz(text, 'yyyy-MM-dd')", "to_timestamp_ltz(text)", "to_timestamp_ltz(text, 'yyyy-MM-dd')"):
    visits.selectExpr(call + " as a").explain(True)


def show(condition):
    chosen = visits.where(condition).select("id")
    chosen.explain("formatted")
    print(condition, sorted(row.id for row in chosen.collect()))


for zone in ("UTC", "America/New_York"):
    spark.conf.set("spark.sql.session.timeZone", zone)
    for operator in ("<", "<=", "=", "<=>", ">=", ">"):
        show(f"to_date(seen) {operator} '2024-03-02'")
        show(f"to_timestamp(day) {operator} '2024-03-02 00:00:00'")
        show(f"day {operator} timestamp '2024-03-02 10:00:00'")
    show("date '2024-03-02' < to_date(clock)")
    show("date '2024-03-02' = to_date(seen)")
spark.conf.set("spark.sql.session.timeZone", "UTC")
for condition in ("to_date(day) = '2024-03-02'", "to_date(text) > '2024-03-02'", "to_date(text, 'yyyy-MM-dd') > '2024-03-02'", "to_timestamp(text) > seen"):
    show(condition)
late = visits.select(F.col("day").alias("late")).where("late > '2024-03-01'")
visits.join(late, F.to_date("text") == F.col("late")).select("id").explain()
visits.groupBy(F.to_date("seen")).count().explain()
