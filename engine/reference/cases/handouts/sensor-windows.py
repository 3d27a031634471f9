from datetime import datetime
from pyspark.sql import SparkSession, functions as F
from pyspark.sql.types import StructType, StructField, StringType, DoubleType, LongType

spark = SparkSession.builder.appName("sensors").master("local[2]").getOrCreate()
readings = spark.createDataFrame(
    [("hall", datetime(2024, 3, 1, 9, m), 18 + m // 7) for m in range(0, 50, 6)] + [("roof", datetime(2024, 3, 1, 9, 14), 4), ("roof", None, 5)],
    "place string, at timestamp, degrees int")

sliding = readings.groupBy("place", F.window("at", "20 minutes", "10 minutes")).agg(F.avg("degrees").alias("mean"))
sliding.printSchema()
sliding.orderBy("place", "window.start").show(truncate=False)
readings.select("degrees", F.window("at", "15 minutes", "10 minutes")).orderBy("degrees", "window").show(5, False)

readings.createOrReplaceTempView("readings")
spark.sql("""
    SELECT place,
           percentile_cont(0.25) WITHIN GROUP (ORDER BY degrees) AS low,
           percentile_disc(0.25) WITHIN GROUP (ORDER BY degrees DESC) AS high,
           listagg(CAST(degrees AS STRING), '>') WITHIN GROUP (ORDER BY degrees DESC) AS falling
    FROM readings GROUP BY place ORDER BY place""").show(truncate=False)
spark.sql("SELECT * FROM (SELECT * FROM range(0, 40, 1, 2)) TABLESAMPLE (20 PERCENT) REPEATABLE (7)").show()
spark.sql("SELECT count(*) FROM readings TABLESAMPLE (3 ROWS)").show()
spark.sql("""
    SELECT * FROM VALUES ('hall', 18, NULL), ('roof', 4, 9) AS t(place, morning, noon)
    UNPIVOT (degrees FOR time IN (morning, noon AS midday))""").show()

readings.where(F.col("degrees") == readings.select(F.max("degrees")).scalar()).show()
cold = spark.createDataFrame([("roof",)], ["place"])
readings.where(F.col("place").isin(cold)).orderBy("degrees").show()
readings.groupingSets([["place"], []], "place").agg(F.sum("degrees")).orderBy("place").show()
readings.to(StructType([StructField("degrees", DoubleType()), StructField("place", StringType()), StructField("floor", LongType())])).show(2)
print(readings.where("degrees > 20").localCheckpoint().count())
try:
    F.colum("place")
except AttributeError:
    print("no such function")
