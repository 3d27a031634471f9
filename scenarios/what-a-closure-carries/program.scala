val partitions = 2  // knob 1..4

var plain = 0
val shared = sc.longAccumulator

def weigh(parcel: String): (String, Int) = {
  plain += 1
  shared.add(1)
  (parcel, plain)
}

val parcels = sc.parallelize(Seq("A", "B", "C", "D"), partitions)
val numbered = parcels.map(weigh)
println(numbered.collect().mkString(", "))
println(plain)
println(shared.value)
