from pyspark.sql import Window
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
orders = spark.createDataFrame([(i, i % 5, i % 3, float(i * 7 % 11), ["new", "paid", "sent"][i % 3]) for i in range(24)], "id int, customer int, product int, amount double, status string")
customers = spark.createDataFrame([(0, "Ada", "UK"), (1, "Bo", "SE"), (2, "Cy", "UK"), (3, "Di", None), (7, "Ed", "US")], "customer int, name string, country string")
products = spark.createDataFrame([(0, "pen", 2), (1, "ink", 5), (2, "pad", 3)], "product int, label string, price int")
orders.createOrReplaceTempView("orders")
customers.createOrReplaceTempView("customers")
products.createOrReplaceTempView("products")
facts = spark.range(0, 1000, 1, 2).selectExpr("id", "id % 10 as k", "concat('n', id) as name")
keys = spark.range(0, 10, 1, 1).toDF("k")
queries = [
    facts.where("id < 100").select("k"),
    facts.groupBy("k").count().join(keys, "k"),
    facts.join(keys, "k", "left").limit(5),
    facts.join(keys, "k", "left_semi").orderBy("k"),
    facts.union(facts).repartition(3),
    facts.withColumn("n", F.count("*").over(Window.partitionBy("k"))),
    facts.select("id", F.explode(F.array("id", "k")).alias("x")),
    facts.rollup("k").count(),
    facts.sample(0.25, 1).agg(F.max("id")),
    spark.range(1000).where("id >= 10 and id < 500 or id = 7").join(spark.range(50), "id").distinct(),
    spark.range(1000).where("id in (1, 2, 2000)").toDF("a").crossJoin(keys),
]
for cbo in (False, True):
    spark.conf.set("spark.sql.cbo.enabled", cbo)
    for query in queries:
        query.select("*").explain("cost")
