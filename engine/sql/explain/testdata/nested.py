from pyspark.sql import functions as F

spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
made = spark.range(0, 20, 1, 2).selectExpr(
    "id",
    "named_struct('a', id, 'b', concat('x', id), 'c', named_struct('x', id, 'y', id * 2)) as s",
    "array(named_struct('p', id, 'q', id + 1)) as r",
    "map(1, named_struct('p', id, 'q', id + 1)) as m",
)
made.write.saveAsTable("n")
made.select("s").write.format("json").saveAsTable("j")
n, keys = spark.table("n"), spark.range(5).toDF("k")
for query in (
    n.select("s.a"),
    n.where("s.c.x > 3").select("s.a"),
    n.select("s.c", "s.c.x"),
    n.select("r.p"),
    n.selectExpr("r[0].q", "m[1].p"),
    n.where("s is not null").select("s.a"),
    n.join(keys, n.id == keys.k).select("s.a", "s.c.y"),
    n.join(keys, n.s.a == keys.k).select("s.b"),
    n.repartition(3).select("s.a"),
    n.orderBy("s.b").select("s.a"),
    n.groupBy("s.a").agg(F.sum("s.c.x")),
    n.limit(3).select("s.a"),
    n.select(F.explode("r").alias("e")).select("e.p"),
    n.union(n).select("s.a"),
    spark.table("j").where("s.a = 1").select("s.a"),
    made.repartition(3).select("s.a"),
    n.where("s.a > 1").repartition("s.b").select("s.c.x"),
):
    query.explain()
spark.conf.set("spark.sql.optimizer.nestedSchemaPruning.enabled", False)
n.select("id", "s").orderBy("id").select("s.c.x").explain()
