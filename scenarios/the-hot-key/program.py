from pyspark.sql import SparkSession, functions as F

join = "shuffle_hash"  # knob "shuffle_hash", "merge"
partitions = 8  # knob 8, 64
hot = True  # knob: one customer has most orders

spark = SparkSession.builder.config("spark.memory.fraction", 0.018).getOrCreate()
spark.conf.set("spark.sql.shuffle.partitions", partitions)
spark.conf.set("spark.sql.adaptive.enabled", False)
customer = F.expr("if(id % 10 > 0, 7, id)" if hot else "id")
orders = spark.range(0, 36000, 1, 2).select(
    customer.alias("customer"), F.lpad("id", 480, "-").alias("note")
)
customers = spark.range(0, 100, 1, 2).toDF("customer")

try:
    joined = customers.join(orders.hint(join), "customer")
    print(len(joined.select(F.length("note")).collect()))
except Exception:
    print("out of memory")
