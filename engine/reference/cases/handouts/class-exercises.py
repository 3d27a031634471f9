import re, math, json, os, sys, time, random, datetime, textwrap, statistics
from dataclasses import dataclass, field
from typing import List, Dict, Tuple, Optional
from enum import Enum
from collections import namedtuple
from pyspark.sql import SparkSession

spark = SparkSession.builder.master("local[*]").appName("Exercises").getOrCreate()
sc = spark.sparkContext

Visit = namedtuple("Visit", "user page seconds")
LINE = re.compile(r"(?P<user>\w+)\s+(?P<page>/\S*)\s+(?P<seconds>\d+)s")
raw = textwrap.dedent("""\
    ann /home 12s
    bob /cart 140s
    ann /cart 33s
    ?? broken
    cy  /home 7s
    bob /home 61s""").splitlines()

def parse(line: str) -> List[Tuple[str, str, int]]:
    if (m := LINE.match(line)) is None:
        return []
    return [Visit(m["user"], m.group("page"), int(m.groupdict()["seconds"]))]

visits = sc.parallelize(raw, 3).flatMap(parse).cache()
print(f"{'page':<8}|{'n':^5}|{'mean':>8}\n" + "-" * 23)
for page, (n, total) in visits.map(lambda v: (v.page, (1, v.seconds))).reduceByKey(lambda a, b: (a[0] + b[0], a[1] + b[1])).sortByKey().collect():
    print(f"{page:<8}|{n:^5d}|{total / n:8.2f}")
print(visits.map(lambda v: v._asdict()).map(json.dumps).first())
print(visits.max(key=lambda v: v.seconds), datetime.timedelta(seconds=visits.map(lambda v: v.seconds).sum()))
print(visits.groupBy(lambda v: v.user).mapValues(lambda vs: statistics.median(v.seconds for v in vs)).collectAsMap())
print(visits.map(lambda v: (frozenset([v.page]), {v.user})).reduceByKey(set.union, 1).mapValues(sorted).collect())
visits.toDF().groupBy("page").pivot("user").sum("seconds").orderBy("page").show()

def sieve(index, numbers):
    random.seed(index)
    yield index, [n for n in numbers if n > 1 and all(n % d for d in range(2, math.isqrt(n) + 1))], random.randint(1, 100)
print(sc.range(0, 30, numSlices=3).mapPartitionsWithIndex(sieve).collect())
print(sc.parallelize(range(1, 26)).reduce(lambda a, b: a * b), sc.parallelize([0.1] * 10, 3).sum(), sc.parallelize([1, 2, 3], 2).fold(1, lambda a, b: a + b))
print(sc.parallelize([3, 1, 2]).cartesian(sc.parallelize("xy", 2)).glom().collect())
try:
    sc.parallelize([]).first()
except ValueError as error:
    print("ValueError:", error)
print(visits.map(lambda v: v.user).countByValue())
print(sorted(sc.parallelize([("a", 1)] * 6 + [("b", 2)] * 6, 2).sampleByKey(False, {"a": 0.5, "b": 0.2}, 4).collect()))
