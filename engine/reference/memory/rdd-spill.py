# The JVM's maps and sorters have 5 MiB before they ask for any.
# case: fraction, rows, operator = 0.004, 30000, "groupByKey"
# case: fraction, rows, operator = 0.004, 4000, "groupByKey"
# case: fraction, rows, operator = 0.004, 30000, "reduceByKey"
# case: fraction, rows, operator = 0.004, 4000, "reduceByKey"
# case: fraction, rows, operator = 0.004, 30000, "sortByKey"
# case: fraction, rows, operator = 0.004, 4000, "sortByKey"
# case: fraction, rows, operator = 0.004, 30000, "cogroup"
# case: fraction, rows, operator = 0.004, 4000, "cogroup"
# case: fraction, rows, operator = 0.1, 30000, "groupByKey"
from pyspark.sql import SparkSession

builder = SparkSession.builder.master("local[1]")
builder = builder.config("spark.memory.fraction", fraction)
spark = builder.getOrCreate()
sc = spark.sparkContext

pairs = sc.parallelize([(i, str(i).zfill(640)) for i in range(rows)], 1)
shuffled = {
    "groupByKey": lambda: pairs.groupByKey(1),
    "reduceByKey": lambda: pairs.reduceByKey(max, 1),
    "sortByKey": lambda: pairs.sortByKey(True, 1),
    "cogroup": lambda: pairs.cogroup(sc.parallelize([(0, "")], 1), 1),
}
print(shuffled[operator]().count())
