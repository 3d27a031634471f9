from pyspark.sql import SparkSession
from pyspark.sql import functions as F

spark = SparkSession.builder.config("spark.sql.shuffle.partitions", 3).getOrCreate()
staff = spark.createDataFrame(
    [("Ada", "Sales", "Oslo", 900, 34), ("Bo", "Sales", "Oslo", 860, 56), ("Cy", "Sales", "Rome", 810, 30),
     ("Di", "Legal", "Rome", 900, 24), ("Ed", "Legal", None, 990, 40), ("Flo", "Press", "Rome", None, 25)],
    ["name", "dept", "city", "pay", "age"],
)
sc = spark.sparkContext
words = sc.parallelize("to be or not to be".split(), 2)
pairs = words.keyBy(len)
for rdd in [words, pairs, sc.parallelize(range(4)), pairs.partitionBy(2), pairs.groupByKey(), pairs.join(pairs),
            pairs.union(pairs), words.repartition(2), pairs.cache(), staff.rdd]:
    print(type(rdd), isinstance(rdd, type(words)))

print(staff.groupBy("dept"))
print(staff.groupBy(staff.dept, F.col("age"), "name"))
print(staff.select("name", "dept", "age").rollup((staff.age > 30).alias("old")))
print(staff.groupBy("dept").pivot("city", ["Oslo"]))
