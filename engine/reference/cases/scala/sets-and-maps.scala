import scala.collection.mutable
import scala.collection.immutable.{ListMap, TreeMap}
val words = "the quick brown fox jumps over the lazy dog again and again".split(" ")
println(Set(3, 1, 2), Set(5, 4, 3, 2, 1), words.toSet, (1 to 40).toSet.take(8), Set(5, 4, 3, 2, 1) - 1 - 2, Set(1, 2) ++ Set(9, 8, 7), Set(1, 2, 3).map(_ % 2), Set(1, 2) & Set(2), Set(1)(1))
val small = Map("b" -> 1, "a" -> 2)
val large = words.map(w => w -> w.length).toMap
println(small, small + ("c" -> 3), small - "b", small.updated("b", 9), small.get("z"), small.getOrElse("z", 0), small.keys, small.values, small.map(_.swap), small.map(_._2), small.toList)
println(large, large.keySet, large.values.toList, large.filter(_._2 > 4), large.keys.map(_.length), large.toSeq.sortBy(-_._2).take(3), large.maxBy(_._2), large.values.map(_ + 1))
println(small.withDefaultValue(0)("z"), small.transform((k, v) => k * v), small.mapValues(_ + 1), small.view.mapValues(_ + 1).toMap, small.mkString(";"), small == Map("a" -> 2, "b" -> 1))
println(Map(1L -> 'a', -2L -> 'b', 3000000000L -> 'c', 4L -> 'd', 5L -> 'e'), Set(1.5, 2.0, 3.0, 4.25, 5.0), Set((1, "a"), (2, "b"), (3, "c"), (4, "d"), (5, "e")))
println(words.foldLeft(Map.empty[String, Int])((counts, w) => counts + (w -> (counts.getOrElse(w, 0) + 1))), TreeMap(words.map(w => w -> 1): _*).keys.take(3), ListMap(large.toSeq.sortBy(_._1): _*).take(2))
val counts = mutable.Map[String, Int]().withDefaultValue(0)
for (w <- words) counts(w) += 1
val lengths = new mutable.HashMap[Int, mutable.ListBuffer[String]]()
words.foreach(w => lengths.getOrElseUpdate(w.length, mutable.ListBuffer()) += w)
val many = mutable.HashMap[Int, Double]()
for (n <- 1 to 30) many(n * 37 % 101) = n
println(counts, lengths, many, mutable.Map("x" -> 1, "k" -> 2, "c" -> 3), mutable.Set(words: _*), mutable.LinkedHashMap("z" -> 1, "a" -> 2), mutable.TreeSet(3, 1, 2))
val seen = mutable.Set[Int]()
println(seen.add(1), seen.add(1), seen += 20, seen ++= List(3, 17), seen -= 1, many.remove(37), many.put(74, 0), many.size)
val buffer = mutable.ArrayBuffer(1, 2)
buffer += 3
buffer ++= Seq(4, 5)
buffer -= 2
buffer.insert(0, 9)
var list = List.empty[Int]
list ::= 1
list :+= 2
var table = Map[Int, Int]()
table += 1 -> 2
val queue = mutable.Queue(1)
queue.enqueue(2)
println(buffer.remove(1), buffer, buffer.map(_ * 2), buffer.toList, list, table, queue.dequeue(), queue)
import scala.jdk.CollectionConverters._
val javaList = new java.util.ArrayList[String]()
javaList.add("a")
val javaMap = new java.util.HashMap[String, Int]()
words.foreach(w => javaMap.put(w, javaMap.getOrDefault(w, 0) + 1))
println(javaList, javaList.get(0), javaList.size(), javaList.asScala, javaMap, javaMap.asScala.take(0).size, List(1, 2).asJava, java.util.Arrays.asList(1, 2))
