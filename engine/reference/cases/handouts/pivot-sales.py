from pyspark.sql import functions as f

orders = spark.read.option("header", "true").csv("data/orders.csv")
orders = orders.withColumn("quantity", f.col("quantity").cast("int")) \
               .withColumn("month", f.date_format(f.to_timestamp("ordered_at"), "MMM"))
orders.printSchema()
wide = orders.groupBy("customer").pivot("product").sum("quantity").na.fill(0).orderBy("customer")
wide.show()
wide.select("customer", f.expr("stack(2, 'tea', tea, 'mug', mug) as (product, units)")).where("units > 5").show()
orders.groupby("product").pivot("month", ["Jan", "Feb"]).agg(f.count("order_id")).sort("product").show()
orders.crosstab("month", "product").orderBy("month_product").show()
orders.rollup("month").agg(f.sum("quantity").alias("units"), f.countDistinct("customer")).orderBy("units").show()
orders.groupBy("product").count().orderBy("count", "product", ascending=[False, True]).show()
