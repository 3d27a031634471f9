wide = False  # knob: shuffle first

visits = sc.parallelize([(page % 3, page) for page in range(9)], 3)
if wide:
    pages = visits.partitionBy(3)
else:
    pages = visits.mapValues(lambda page: page + 1)
pages.cache()

print(pages.count())
print(pages.count())
