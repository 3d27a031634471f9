val shuffle = false  // knob: repartition instead

val photos = sc.parallelize(0 until 2000, 4)
val scores = photos.map(photo => (photo, photo * photo % 1000))
val best = scores.filter { case (_, score) => score == 1 }
val single = if (shuffle) best.repartition(1) else best.coalesce(1)
println(single.count())
