from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 3)
spark.conf.set("spark.sql.autoBroadcastJoinThreshold", -1)
people = spark.createDataFrame(
    [(i, None if i == 4 else (i * 2, "text " * i, (i, -i)), [(i, "a"), None, (9, "b")]) for i in range(12)],
    "id long, s struct<a: long, b: string, c: struct<x: long, y: long>>, r array<struct<p: long, q: string>>",
)
keys = spark.range(0, 16, 2, 2).toDF("id")
for query in (
    people.join(keys, "id", "right").select("id", "s.a", "s.c.y"),
    people.join(keys, people.s.a == keys.id).select("s.c", "r.p"),
    people.repartition(2, "id").select("s.a", "s"),
    people.select("s", F.explode("r").alias("e")).repartition(2, "e.q").select("s.a", "e.p"),
    people.select("s", F.explode_outer("r").alias("e")).select("s.c.x", "e.q"),
    people.groupBy("s.c.x").agg(F.max("s.a")),
):
    print(sorted(query.collect(), key=str))
