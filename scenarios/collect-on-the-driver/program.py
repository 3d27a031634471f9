from pyspark.sql import SparkSession, functions as F

action = "collect"  # knob "collect", "take", "aggregate", "toLocalIterator"

# Spark's own limit is 1g.
spark = SparkSession.builder.config("spark.driver.maxResultSize", "1m").getOrCreate()
tokens = spark.range(0, 16000, 1, 8).select(F.sha2(F.expr("string(id)"), 512).alias("token"))

try:
    if action == "collect":
        print(max(tokens.collect())[0][:8])
    elif action == "take":
        print(tokens.orderBy(F.desc("token")).take(1)[0][0][:8])
    elif action == "aggregate":
        print(tokens.agg(F.max("token")).first()[0][:8])
    else:
        print(max(tokens.toLocalIterator())[0][:8])
except Exception:
    print("too much")
