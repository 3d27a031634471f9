from pyspark.sql import functions as F

products = 30000  # knob 3000, 30000
hinted = True  # knob: force the broadcast

# Spark's own limit is 8g.
spark.conf.set("spark.sql.maxBroadcastTableSize", "4m")
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
catalog = spark.range(0, products, 1, 4).withColumn("text", F.lpad("id", 300, "-"))
sales = spark.range(0, 1000, 1, 2)

try:
    joined = sales.join(F.broadcast(catalog) if hinted else catalog, "id")
    print(joined.agg(F.sum(F.length("text"))).first()[0])
except Exception:
    print("too large")
