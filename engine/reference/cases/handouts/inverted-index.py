import os
import string
from pyspark import SparkContext

sc = SparkContext("local[2]", "Inverted index")
stop = set(open("data/stopwords.txt").read().split())
table = str.maketrans("", "", string.punctuation)

def postings(pair):
    path, text = pair
    for word in text.lower().translate(table).split():
        if word not in stop:
            yield word, os.path.basename(path)

files = sc.wholeTextFiles("data/letters")
index = files.flatMap(postings).distinct().groupByKey().mapValues(sorted)
for word, names in sorted(index.collect()):
    print(f"{word!r:16} {', '.join(names)}")
print(sorted(sc.textFile("data/letters/*.txt").map(len).collect()))
