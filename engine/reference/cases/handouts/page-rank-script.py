"""Ranks pages. Usage: page-rank-script.py [file] [iterations]"""
from __future__ import print_function, division
import sys
from operator import add
from pyspark.sql import SparkSession


def shares(targets, rank):
    """Splits a page's rank among the pages that it links to."""
    for target in targets:
        yield (target, rank / len(targets))


def main(path="data/links.txt", iterations="3"):
    spark = SparkSession.builder.appName("Ranks").getOrCreate()
    lines = spark.sparkContext.textFile(path).filter(lambda l: l and not l.startswith("#"))
    links = lines.map(lambda l: tuple(l.split())).distinct().groupByKey().cache()
    ranks = links.mapValues(lambda _: 1.0)
    for i in range(int(iterations)):
        given = links.join(ranks).flatMap(lambda kv: shares(*kv[1]))
        ranks = given.reduceByKey(add).mapValues(lambda total: 0.15 + 0.85 * total)
        print("iteration", i, "has", ranks.getNumPartitions(), "partitions")
    for page, rank in ranks.collect():
        print("%s has rank %s." % (page, rank))
    spark.stop()


if __name__ == "__main__":
    if len(sys.argv) > 3:
        print(__doc__, file=sys.stderr)
        sys.exit(-1)
    main(*sys.argv[1:])
