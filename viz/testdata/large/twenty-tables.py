from pyspark.sql import functions as F
N = 20
spark.conf.set("spark.sql.shuffle.partitions", 2)
for i in range(N):
    spark.createDataFrame([(k, k * i) for k in range(5)], f"id int, v{i} int").createOrReplaceTempView(f"table{i}")
joins = " ".join(f"JOIN table{i} ON table0.id = table{i}.id" for i in range(1, N))
spark.sql(f"SELECT table0.id, sum(v1) FROM table0 {joins} WHERE v2 >= 0 GROUP BY table0.id ORDER BY 1").show()
