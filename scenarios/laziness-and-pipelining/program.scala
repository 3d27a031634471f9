val wanted = 2  // knob 1..4: results wanted

val prices = sc.parallelize(Seq(12, 80, 45, 95, 7, 60, 33, 70), 1)
val taxed = prices.map(price => price * 120 / 100)
val dear = taxed.filter(price => price > 60)
println(dear.take(wanted).mkString(", "))
