println(Int.MaxValue + 1, Int.MinValue - 1, Long.MaxValue + 1, 46341 * 46341, 46341L * 46341, -7 / 2, -7 % 2, 7.5 % 2, 1 / 2.0f)
println(1.0 / 0, -1.0 / 0, 0.0 / 0, 1e-4, 123456789.0, 0.1 + 0.2, 0.1f + 0.2f, 100.0f / 3, 1.0f * 16777217, 3.0e10f)
println('a' + 1, ('a' + 1).toChar, 'z' - 'a', 'a'.toInt, '7'.asDigit, 'a' < 'b', 'a' * 2, 'q'.toUpper, 'a' == 97)
println(300.toByte, 70000.toShort, 3.99.toInt, -3.99.toInt, 1e20.toInt, 1e20.toLong, Double.NaN.toInt, 3000000000L.toInt, 65.toChar)
println(1 << 33, 1L << 33, -8 >> 1, -8 >>> 28, -8L >>> 60, 6 & 3, 6 | 3, 6 ^ 3, ~6, 0xFF, 0xFFFFFFFF, 255.toHexString, 5.toBinaryString)
val widened: Double = 1
val long: Long = 3
var total = 0.0
total = 2
total += 1
val small: Byte = 7
def half(x: Double) = x / 2
def twice(n: Int): Long = n * 2
println(widened, long * Int.MaxValue, total, small + small, half(3), twice(4) * Int.MaxValue, 1: Float)
println(Array[Long](1).head * Int.MaxValue * 4, List(1, 2.5), List[Double](1, 2), List(1, 2L), List[Any](1, 2.5), List(1, "a", 2.5), Seq((1, 2.0), (1, 2)))
val prices: Map[String, Double] = Map("a" -> 1, "b" -> 2)
val pairs: List[(Long, Double)] = List((1, 2))
println(prices, pairs, if (total > 0) 1 else 2.5, (total match { case 3.0 => 1; case _ => 2L }) + Int.MaxValue)
val cells = new Array[Double](2)
cells(0) = 1
cells(1) += 2
println(cells.toList, Array.ofDim[Int](2, 2).map(_.toList).toList, new Array[String](1).toList, new Array[Boolean](1).toList)
println(List[Double]().sum, List(1.5).filter(_ > 2).sum, List("a").filter(_.isEmpty).map(_.length.toLong).sum + Int.MaxValue + 1, List(1, 2, 3).product)
println(math.max(1, 2L), math.min(1, 2.0), math.abs(-3), math.abs(Int.MinValue), math.round(2.5), math.round(-2.5), 2.5f.round, math.floorMod(-7, 3), Math.floorDiv(-7, 2))
println(math.sqrt(2), math.pow(2, 10), math.ceil(1.2), math.log(10), math.exp(1), math.Pi, 3 max 4, (-3).abs, math.signum(-2.0), 2.7.floor)
println("12".toInt, "1.5".toDouble, " 2 ".toDouble, "3".toLong, "x".toIntOption, "true".toBoolean, Integer.parseInt("ff", 16), Integer.MAX_VALUE)
println(1 == 1L, 1 == 1.0, (1, 2) == (1L, 2.0), 1.equals(1L), 1.hashCode, -1L.hashCode, (-1L).##, 1.5.hashCode, 2.0.##, 1.5f.hashCode, 'a'.hashCode, true.hashCode)
println(BigInt(2).pow(100), BigInt(10) / 3, BigDecimal("1.10") + 2, BigDecimal(1) / 3, BigDecimal(10) / 4, BigDecimal(2.675).setScale(2, BigDecimal.RoundingMode.HALF_UP).toDouble)
println(1 to 5, 1 until 10 by 2, 10 to 1 by -3, 5 to 1, 1L to 3L, ('a' to 'e').toList, (1 to 10).take(3), (1 to 4).reverse, (1 to 4).map(_ * 2), (1 to 100).sum)
val random = new scala.util.Random(42)
println(random.nextInt(), random.nextInt(10), random.nextLong(), random.nextDouble(), random.nextFloat(), random.nextBoolean(), random.nextGaussian(), random.nextGaussian())
println(random.shuffle(List(1, 2, 3, 4, 5)), random.nextPrintableChar(), random.alphanumeric.take(4).mkString, random.between(5, 9), new java.util.Random(7).nextInt(100))
scala.util.Random.setSeed(3)
println(scala.util.Random.nextInt(1000))
