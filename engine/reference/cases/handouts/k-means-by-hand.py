from math import sqrt
from pyspark import SparkContext

sc = SparkContext(appName="KMeans")

def distance(p, q):
    return sqrt(sum((a - b) * (a - b) for a, b in zip(p, q)))

def nearest(p, centres):
    best, closest = 0, float("+inf")
    for i in range(len(centres)):
        d = distance(p, centres[i])
        if d < closest:
            best, closest = i, d
    return best

points = sc.textFile("data/points.txt").map(lambda l: [float(x) for x in l.split(' ')]).persist()
centres = points.takeSample(False, 3, 1)
print("start:", centres)
moved, rounds = 1.0, 0
while moved > 1e-3 and rounds < 6:
    sums = points.map(lambda p: (nearest(p, centres), (p, 1))) \
        .reduceByKey(lambda a, b: ([x + y for x, y in zip(a[0], b[0])], a[1] + b[1]))
    new = sums.mapValues(lambda s: [x / s[1] for x in s[0]]).collectAsMap()
    moved = sum(distance(centres[i], p) for i, p in new.items())
    for i, p in new.items():
        centres[i] = p
    rounds += 1
print("Final centres after {0} rounds: {1}".format(rounds, centres))
sc.stop()
