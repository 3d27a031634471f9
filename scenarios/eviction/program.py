from pyspark.sql import SparkSession

reread = False  # knob: read mon again before wed

spark = SparkSession.builder.config("spark.memory.fraction", 0.005).getOrCreate()
sc = spark.sparkContext


def log(hour):
    return [f"{hour} {n}".ljust(640) for n in range(1900)]


mon = sc.parallelize([1, 2], 2).flatMap(log).cache()
tue = sc.parallelize([3, 4], 2).flatMap(log).cache()
wed = sc.parallelize([5, 6], 2).flatMap(log).cache()

for day in [mon, tue, mon, wed] if reread else [mon, tue, wed]:
    print(day.count())
print(mon.count())
