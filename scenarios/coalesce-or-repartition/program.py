shuffle = False  # knob: repartition instead

photos = sc.parallelize(range(2000), 4)
scores = photos.map(lambda photo: (photo, photo * photo % 1000))
best = scores.filter(lambda scored: scored[1] == 1)
if shuffle:
    single = best.repartition(1)
else:
    single = best.coalesce(1)
print(single.count())
