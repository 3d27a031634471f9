from pyspark import SparkContext
sc = SparkContext.getOrCreate()

def parse(line):
	fields = line.split(',')
	celsius = float(fields[3]) * 0.1
	return (fields[0], fields[2], celsius, fields[-1])

readings = sc.textFile("data/stations.csv", 3).map(parse).cache()
lows = readings.filter(lambda x: "TMIN" in x[1]).map(lambda x: (x[0], x[2]))
for station, low in lows.reduceByKey(lambda x, y: min(x,y)).collect():
	print(station + "\t{:.2f}C".format(low))
print(readings.first(), readings.getNumPartitions())
print(readings.keyBy(lambda x: x[1]).countByKey().items())
print(lows.top(2, key=lambda x: x[1]), lows.values().mean())
