from pyspark.sql import functions as F

parallelism_first = True  # knob
count_given = False  # knob: ask for 12 partitions

spark.conf.set("spark.sql.shuffle.partitions", 12)
spark.conf.set("spark.sql.adaptive.advisoryPartitionSizeInBytes", "64kb")
spark.conf.set("spark.sql.adaptive.coalescePartitions.minPartitionSize", "1kb")
spark.conf.set(
    "spark.sql.adaptive.coalescePartitions.parallelismFirst", parallelism_first
)

readings = spark.range(0, 600, 1, 2).withColumn("sensor", F.col("id") % 97)
placed = (
    readings.repartition(12, "sensor")
    if count_given
    else readings.repartition("sensor")
)
print(len(placed.collect()))
