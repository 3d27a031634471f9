val operator = "union"  // knob "map", "union", "coalesce", "cartesian", "groupBy"

val stock = sc.parallelize(Seq(("S", 3), ("M", 5), ("S", 1), ("M", 2)), 2)
val doubled = stock.mapValues(n => 2 * n)
val grouped = doubled.groupByKey(2)

val sizes = sc.parallelize(Seq("S", "M", "L", "XL"), 4)
val colours = sc.parallelize(Seq("red", "blue"), 2)

val result = operator match {
  case "map" => sizes.map(_.toLowerCase)
  case "union" => sizes.union(colours)
  case "coalesce" => sizes.coalesce(2)
  case "cartesian" => sizes.cartesian(colours)
  case _ => sizes.groupBy((size: String) => size.length, 2)
}
println(result.count())
