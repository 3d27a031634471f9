from pyspark import SparkConf, SparkContext
import collections

conf = SparkConf().setMaster("local").setAppName("Histogram")
sc = SparkContext(conf = conf)

rows = sc.textFile("data/ratings.tsv")
stars = rows.map(lambda x: x.split()[2])
tally = stars.countByValue()
print(tally)

ordered = collections.OrderedDict(sorted(tally.items()))
for star, n in ordered.items():
    print("%s %3i %s" % (star, n, "#" * (n // 2)))
print(stars.map(int).stats())
print(stars.map(float).histogram([1, 3, 5]))
