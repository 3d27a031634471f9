val wanted = 4  // knob 1..6: results wanted

val years = sc.parallelize(2001 to 2024, 8)
val leap = years.filter(year => year % 4 == 0)
println(leap.take(wanted).mkString(", "))
