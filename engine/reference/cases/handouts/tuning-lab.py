from pyspark.sql.functions import col, spark_partition_id, when, lit

print(spark.conf.get("spark.sql.shuffle.partitions"), spark.conf.get("spark.sql.adaptive.enabled"))
df = spark.range(0, 1000, 1, 5).withColumn("key", when(col("id") % 10 < 7, lit(0)).otherwise(col("id") % 10))

def sizes(frame):
    return frame.rdd.glom().map(len).collect()

print(df.rdd.getNumPartitions(), sizes(df.repartition(3)), sizes(df.repartition(4, "key")), sizes(df.coalesce(2)))
print(df.groupBy("key").count().rdd.getNumPartitions())
spark.conf.set("spark.sql.adaptive.enabled", False)
spark.conf.set("spark.sql.shuffle.partitions", "6")
print(sizes(df.groupBy("key").count()))
df.repartition("key").groupBy(spark_partition_id().alias("partition")).count().orderBy("partition").show()
names = spark.createDataFrame([(0, "hot"), (7, "seven"), (8, "eight")], ["key", "label"])
print(df.join(names, "key").groupBy("label").count().orderBy("label").collect())
a, b = spark.range(4).toDF("n"), spark.range(2, 6).toDF("n")
print(a.union(b).count(), sorted(r.n for r in a.intersect(b).collect()), sorted(r.n for r in a.subtract(b).collect()))
