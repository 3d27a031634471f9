votes = 60  # knob 12..600 step 12

ballots = sc.parallelize(
    [(["tea", "coffee", "cocoa"][n * n % 7 % 3], 1) for n in range(votes)], 3
)

grouped = ballots.groupByKey(2).mapValues(sum)
print(sorted(grouped.collect()))

reduced = ballots.reduceByKey(lambda a, b: a + b, 2)
print(sorted(reduced.collect()))
