from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
orders = spark.createDataFrame([(i, i % 5, i % 3, float(i * 7 % 11), ["new", "paid", "sent"][i % 3]) for i in range(24)], "id int, customer int, product int, amount double, status string")
customers = spark.createDataFrame([(0, "Ada", "UK"), (1, "Bo", "SE"), (2, "Cy", "UK"), (3, "Di", None), (7, "Ed", "US")], "customer int, name string, country string")
products = spark.createDataFrame([(0, "pen", 2), (1, "ink", 5), (2, "pad", 3)], "product int, label string, price int")
spark.conf.set("spark.sql.adaptive.autoBroadcastJoinThreshold", -1)
by = Window.partitionBy("customer")
for query in (
    orders.groupBy("customer").agg(F.sum("amount").alias("total")).orderBy(F.desc("total"), "customer").limit(3),
    orders.groupBy("customer", "product").count().groupBy("customer").agg(F.max("count")),
    orders.groupBy("customer").pivot("status", ["new", "paid"]).sum("id"),
    orders.groupBy("customer").count().repartition("customer"),
    orders.withColumn("t", F.sum("amount").over(by)).withColumn("u", F.sum("amount").over(Window.partitionBy("customer", "status"))),
    orders.join(orders.groupBy("customer").agg(F.max("amount").alias("top")), "customer").where("amount = top"),
    orders.join(customers, "customer", "left").where("name is null").select("id"),
    orders.crossJoin(F.broadcast(orders.agg(F.sum("amount").alias("total")))).select((F.col("amount") / F.col("total")).alias("share")),
    orders.withColumn("salt", F.col("id") % 2).join(customers.withColumn("salt", F.explode(F.array(F.lit(0), F.lit(1)))), ["customer", "salt"]),
    orders.alias("a").join(orders.alias("b"), ["customer", "product"]).where("a.id < b.id").select("a.id", "b.id"),
    orders.coalesce(1).groupBy("customer").count().orderBy("customer"),
):
    print(query.collect())
