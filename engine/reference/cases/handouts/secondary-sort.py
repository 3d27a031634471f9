from __future__ import print_function
import heapq, bisect, string, itertools, functools
from collections import Counter, defaultdict, OrderedDict, deque
from operator import itemgetter, add
from pyspark import SparkContext, SparkConf, StorageLevel, AccumulatorParam
from pyspark.rdd import portable_hash

conf = SparkConf().setAll([("spark.master", "local[3]"), ("spark.app.name", "secondary sort")])
sc = SparkContext.getOrCreate(conf)
print(sc.master, sc.appName, sc.defaultParallelism, sc.defaultMinPartitions, sc.version, sc.pythonVer)

trades = sc.parallelize([(s, (d * 7) % 10, 100 + (d * len(s) * 13) % 17) for s in ("IBM", "GOOG", "F") for d in range(6)])
keyed = trades.map(lambda t: ((t[0], t[1]), t[2]))
ordered = keyed.repartitionAndSortWithinPartitions(2, lambda k: portable_hash(k[0]), keyfunc=lambda k: (k[0], -k[1]))
for i, part in enumerate(ordered.glom().collect()):
    print(i, part)

def moving(records, width=3):
    for symbol, group in itertools.groupby(records, key=lambda r: r[0][0]):
        last = deque(maxlen=width)
        for (_, day), price in group:
            last.append(price)
            yield symbol, day, round(sum(last) / float(len(last)), 2)
print(*ordered.mapPartitions(moving).take(7), sep="\n")

top = trades.map(itemgetter(0, 2)).aggregateByKey([], lambda h, p: heapq.nlargest(2, h + [p]), lambda a, b: heapq.nlargest(2, a + b))
print(top.collect())

class Tally(AccumulatorParam):
    def zero(self, value):
        return Counter()
    def addInPlace(self, a, b):
        a.update(b)
        return a
seen = sc.accumulator(Counter(), Tally())
trades.foreach(lambda t: seen.add({t[0][0]: 1}))
print(sorted(seen.value.items()), seen.value.most_common(1)[0][1])

prices = trades.map(lambda t: t[2]).persist(StorageLevel.MEMORY_AND_DISK)
print(prices.stats(), prices.histogram(3), prices.getStorageLevel(), prices.is_cached)
print(prices.treeAggregate((0, 0), lambda a, p: (a[0] + p, a[1] + 1), lambda a, b: tuple(map(add, a, b))), prices.treeReduce(max))
print(prices.top(3, key=lambda p: -p), prices.isEmpty(), prices.zipWithUniqueId().take(4))
print(prices.takeSample(False, 4, 11), prices.sample(True, 0.5, 2).collect())
print([r.count() for r in prices.randomSplit([1, 2], 5)])
print(trades.keyBy(itemgetter(0)).lookup("F")[:2], dict(trades.keyBy(itemgetter(0)).countByKey()))
print(prices.subtract(sc.parallelize([100, 101])).distinct().sortBy(lambda p: -p, numPartitions=2).glom().collect())
a, b = sc.parallelize("abca", 2).zipWithIndex(), sc.parallelize([("a", 1.5), ("d", None)])
print([(k, tuple(map(list, v))) for k, v in a.cogroup(b).collect()])
print(a.fullOuterJoin(b, 2).glom().collect(), a.subtractByKey(b).collect())
print(functools.reduce(lambda x, y: x.union(y), [a, a, b]).getNumPartitions(), (a + b).count())
print(ordered.partitioner.numPartitions, list(prices.toLocalIterator())[:3])
sc.stop()
