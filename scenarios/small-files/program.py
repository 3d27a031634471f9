slices = 10  # knob 5..16: partitions before the write
days = 6  # knob 4..9

clicks = spark.range(0, 1200, 1, slices).selectExpr("id", f"id % {days} as day")
clicks.write.partitionBy("day").saveAsTable("scattered")
clicks.repartition("day").write.partitionBy("day").saveAsTable("gathered")

for table in ["scattered", "gathered"]:
    print(table, len(spark.table(table).inputFiles()))
