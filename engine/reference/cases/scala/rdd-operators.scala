val numbers = sc.parallelize(1 to 10, 3)
val words = sc.makeRDD(List("b", "a", "c", "a"), 2)
println(numbers.count(), numbers.sum(), numbers.mean(), numbers.stdev(), numbers.max(), numbers.min, numbers.reduce(_ + _), numbers.fold(1)(_ + _), numbers.stats())
println(numbers.aggregate("")(_ + _, _ + _).length, numbers.treeAggregate(0L)(_ + _, _ + _), numbers.treeReduce(_ max _), numbers.top(2).toList, numbers.takeOrdered(2)(Ordering.by(n => -(n % 5))).toList)
println(numbers.mapPartitions(it => Iterator(it.filter(_ > 6).map(_ * 0.5).sum)).collect().toList, numbers.collect { case n if n % 4 == 0 => n * 10 }.collect().toList)
println(words.zipWithIndex().map { case (w, i) => (w, i * Int.MaxValue) }.collect().toList, words.zipWithUniqueId.collect.toList, words.distinct.collect.toList, words.cartesian(words).count)
println(numbers.zipPartitions(numbers.map(-_))((a, b) => a.zip(b).map { case (x, y) => x - y }).collect().toList, (words ++ words).partitions.length, words.intersection(words, 1).collect().toList)
println(numbers.sample(false, 0.4, 11).collect().toList, numbers.takeSample(false, 3, 5).toList, numbers.randomSplit(Array(1, 1), 3).map(_.collect().toList).toList)
println(numbers.repartition(2).glom().collect().map(_.toList).toList, numbers.coalesce(2).glom().map(_.sum).collect().toList, numbers.subtract(numbers.filter(_ > 3)).collect().toList)
val (edges, counts) = numbers.histogram(3)
println(edges.toList, counts.toList, numbers.map(_.toDouble).histogram(Array(0.0, 4.0, 10.0)).toList, sc.range(0, 7, 2, 3).glom().collect().map(_.toList).toList)
println((for (n <- numbers; m <- List(n, -n)) yield m).take(3).toList, words.toLocalIterator.mkString, sc.emptyRDD[Int].isEmpty(), sc.union(words, words).getNumPartitions)
numbers.mapPartitionsWithIndex { (index, records) =>
  var all = List[String]()
  while (records.hasNext) all = s"$index:${records.next()}" :: all
  all.iterator
}.foreachPartition(records => println(org.apache.spark.TaskContext.getPartitionId(), records.mkString(" ")))
println(words.dependencies, words.map(_ * 2).dependencies.map(_.getClass.getSimpleName), words.groupBy(identity).dependencies.head.getClass.getName, words.map(_ * 2).getClass.getSimpleName)
println(words.getStorageLevel, words.cache().getStorageLevel, numbers.persist(org.apache.spark.storage.StorageLevel.MEMORY_AND_DISK_SER_2).getStorageLevel.description)
try sc.emptyRDD[Int].reduce(_ + _) catch { case e: UnsupportedOperationException => println(e.getMessage) }
val uneven = words.zip(numbers)
try uneven.count() catch { case e: IllegalArgumentException => println(e.getMessage) }
