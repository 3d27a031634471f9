records = 20000  # knob 10000..40000 step 10000

events = sc.parallelize(range(records), 4).map(lambda n: (n, 1))
for partitions in [1, 2, 4, 16, 64, 256]:
    print(partitions, events.groupByKey(partitions).count())
