import numpy as np
from pyspark.sql import SparkSession
from pyspark.sql.types import _parse_datatype_string

spark = SparkSession.builder.master("local[2]").getOrCreate()
sc = spark.sparkContext

np.random.seed(7)
drawn = np.random.randint(0, 10, 20)
print(drawn, len(drawn), drawn[3], drawn.tolist())
print(repr(np.random.randint(-500, 500, size=40)))
print(np.random.randint(1000, size=40), np.random.randint(5), np.random.randint(0, 2**40, 2), np.random.randint(3, 4, 2))
print(np.arange(2000), repr(np.arange(2000)), np.arange(10, 0, -3), repr(np.array([1, 22])), np.arange(0))
print(sc.parallelize(drawn).map(lambda n: int(n) * 2).glom().collect())

print(_parse_datatype_string("id int not null, tags array<string>"))
sc.setJobGroup("load", "first pass")
print(sc.getLocalProperty("spark.jobGroup.id"), sc.getLocalProperty("spark.job.description"))
sc.setJobDescription(None)
print(sc.getLocalProperty("spark.job.description"))

seen = sc.accumulator(0)
counted = spark.udf.register("counted", lambda n: seen.add(1), "int")
spark.range(5).select(counted("id")).write.format("noop").mode("overwrite").save()
spark.range(2).select(counted("id")).write.format("noop").mode("append").save("nowhere")
print(seen.value)
try:
    spark.range(1).write.format("noop").save()
    print("written")
except Exception as error:
    print(type(error).__name__)
