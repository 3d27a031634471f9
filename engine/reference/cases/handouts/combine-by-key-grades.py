from collections import namedtuple
import statistics
from pyspark.sql import SparkSession

Grade = namedtuple("Grade", ["student", "course", "mark"])

def debug(index, iterator):
    return ["partition {}: {}".format(index, [g.mark for g in iterator])]

if __name__ == '__main__':
    spark = SparkSession\
        .builder\
        .appName("grades")\
        .getOrCreate()
    data = [("kim", "db", 71), ("lou", "db", 88), ("kim", "os", 64), ("max", "ml", 93), ("lou", "ml", 79),
            ("kim", "ml", 85), ("max", "db", 58), ("lou", "os", 90), ("max", "os", 77)]
    rdd = spark.sparkContext.parallelize(data).map(lambda t: Grade(*t))
    print("rdd.count() = ", rdd.count())
    print(*rdd.mapPartitionsWithIndex(debug).collect(), sep="\n")
    pairs = rdd.map(lambda g: (g.student, g.mark))
    summary = pairs.combineByKey(
        lambda v: (v, v, v, 1),
        lambda C, v: (min(C[0], v), max(C[1], v), C[2] + v, C[3] + 1),
        lambda C, D: (min(C[0], D[0]), max(C[1], D[1]), C[2] + D[2], C[3] + D[3]))
    print("summary = ", summary.collect())
    print(pairs.groupByKey().mapValues(lambda v: (statistics.median(v), round(statistics.stdev(v), 3))).collect())
    print(rdd.groupBy(lambda g: g.course).map(lambda x: (x[0], max(x[1], key=lambda g: g.mark))).collect())
    print(rdd.aggregate((0, 0), lambda a, g: (a[0] + g.mark, a[1] + 1), lambda a, b: (a[0] + b[0], a[1] + b[1])))
    spark.stop()
