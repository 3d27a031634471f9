val text = "  To be, or not to be  "
val name = "Ada"
val share = 2.0 / 3
println(s"$name has ${name.length} letters, $$5 and ${if (share > 0.5) "most" else "some"}")
println(f"$share%.2f $share%8.3f|${42}%05d|$name%-6s|$name%6s|${1234567}%,d|${0.125}%.2f|${255}%x|100%%|$name|${3}%.1f")
println(raw"a\tb$name", "a\tb", """a\tb "quoted" """, "%s is %d".format(name, 36), "%.1f".format(0.25), String.format("%5s|", name))
Console.printf("%d %s%n", 3L, List(1))
println("""first
  |second
  |  third""".stripMargin)
println(text.trim.split(" ").toList, text.split(" ").length, "a,b,,".split(",").toList, "a,b,,".split(",", -1).toList, "a1b22c".split("\\d+").toList, "abc".split("").toList)
println("a.b".split('.').toList, "a b,c".split(Array(' ', ',')).toList, "".split(",").toList, ",".split(",").length, "a|b".split("\\|")(1))
println(name.toUpperCase, name.reverse, name.head, name.tail, name.last, name(1), name.take(2), name.drop(5), name * 2, name.substring(1), "ada".capitalize, name.init)
println(name.indexOf("d"), name.indexOf('z'), "banana".lastIndexOf("an"), name.contains("d"), name.contains('a'), name.startsWith("A"), name.compareTo("Abe"), name < "B")
println(name.map(_.toUpper), name.map(_.toInt), name.filter(_.isLower), name.toList, name.zipWithIndex, "banana".distinct, "banana".sorted, "banana".count(_ == 'a'), name.flatMap(c => s"$c$c"))
println("banana".groupBy(identity).map { case (c, all) => (c, all.length) }, "banana".sliding(3).toList, "banana".grouped(4).toList, name.mkString("-"), "ab" + 1 + 2, 1 + 2 + "ab", 'a' + "b")
println("a-b-c".replace("-", "+"), "a1b2".replaceAll("(\\d)", "<$1>"), "a1b2".replaceFirst("\\d", ""), "abc".matches("a.*"), "abc".matches("b"), "x.csv".stripSuffix(".csv"), name.padTo(5, '.'))
val date = """(\d+)-(\d+)""".r
println(date.findFirstIn("on 12-31"), date.findAllIn("1-2 3-4").toList, date.replaceAllIn("1-2", m => m.group(2)), date.findFirstMatchIn("7-8").map(_.group(1)))
for (line <- List("10-20", "none")) line match {
  case date(from, to) => println(to.toInt - from.toInt)
  case other => println(s"no date in $other")
}
val builder = new StringBuilder
builder.append("a").append(1)
builder ++= "bc"
builder += 'd'
println(builder.toString, builder.length, name.hashCode, "名字😀".length, "名字😀".hashCode, name.getBytes.toList, name + null)
