partitions = 3  # knob 2..5

heights = [172, 158, 181, 165, 190, 169, 175, 161, 178, 184, 155, 170]
people = sc.parallelize([(height, "cm") for height in heights], 2)
ordered = people.sortByKey(numPartitions=partitions)
print(ordered.keys().collect())
