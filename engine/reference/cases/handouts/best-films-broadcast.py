import codecs
from pyspark import SparkConf, SparkContext

def loadTitles():
    titles = {}
    with codecs.open("data/films.txt", "r", encoding="ISO-8859-1", errors="ignore") as f:
        for line in f:
            fields = line.split('|')
            titles[int(fields[0])] = fields[1]
    return titles

sc = SparkContext(conf=SparkConf().setMaster("local[*]").setAppName("BestFilms"))
titles = sc.broadcast(loadTitles())

ratings = sc.textFile("data/ratings.tsv").map(lambda l: l.split("\t")).map(lambda f: (int(f[1]), float(f[2])))
totals = ratings.mapValues(lambda r: (r, 1)).reduceByKey(lambda a, b: (a[0] + b[0], a[1] + b[1]))
means = totals.filter(lambda kv: kv[1][1] >= 8).mapValues(lambda t: t[0] / t[1])
flipped = means.map(lambda kv: (kv[1], kv[0])).sortByKey(False)

for mean, film in flipped.collect():
    print("{:<26}{:.2f}".format(titles.value[film], mean))
print(sc.textFile("data/films.txt").first())
