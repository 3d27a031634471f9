# A finished broadcast counts as the memory that it takes, not as its rows' bytes.
from pyspark.sql import functions as F

spark.conf.set("spark.sql.shuffle.partitions", 4)
facts = spark.range(0, 40, 1, 2).selectExpr("id", "id % 4 as a", "id % 3 as b")
names = spark.range(0, 4, 1, 1).selectExpr("id as a", "concat('n', id) as name")
unknown = spark.createDataFrame([(b, b * 10) for b in range(3)], ["b", "price"])
print(facts.join(F.broadcast(names), "a").groupBy("name").count().collect())
print(len(facts.join(F.broadcast(names), "a").join(unknown.hint("merge"), "b").collect()))
print(facts.groupBy("a").count().orderBy("count", "a").limit(9).collect())
print(facts.where("id = 7").groupBy("a").count().orderBy("a").collect())
print(facts.limit(50).groupBy("a").count().collect())
print(facts.where("id < 9").limit(20).groupBy("a").count().collect())
