partitions = 2  # knob 1..4

plain = 0
shared = sc.accumulator(0)


def weigh(parcel):
    global plain
    plain += 1
    shared.add(1)
    return (parcel, plain)


parcels = sc.parallelize(["A", "B", "C", "D"], partitions)
numbered = parcels.map(weigh)
print(numbered.collect())
print(plain)
print(shared.value)
