records = 6000  # knob 3000..12000 step 3000

events = sc.parallelize(range(records), 4).map(lambda n: (n, 1))
for partitions in [1, 2, 4, 16, 128, 1024]:
    print(partitions, events.groupByKey(partitions).count())
