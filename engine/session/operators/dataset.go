package operators

// Typed are the receivers that only Scala has, since Python has no typed Datasets.
var Typed = []Receiver{Dataset, KeyValueGroupedDataset}

func init() {
	declare(Dataset, Narrow,
		entry{"map(func)", "Makes one object of each, by a function that the optimizer cannot see into.", `people.map(nameOf)`},
		entry{"flatMap(func)", "Makes any number of objects of each.", `lines.flatMap(wordsOf)`},
		entry{"mapPartitions(func)", "Calls a function once for each partition, with an iterator over its objects.", `people.mapPartitions(lookUpAll)`},
	)
	declare(Dataset, Depends,
		entry{"joinWith(other, condition, joinType='inner')", "Joins two Datasets into pairs of their whole objects.", `people.joinWith(sales, sameName)`},
	)
	declare(Dataset, Action,
		entry{"reduce(func)", "Merges all the objects into one.", `amounts.reduce(add)`},
	)
	declare(Dataset, Helper,
		entry{"groupByKey(func)", "Gives each object a key, for a function of each group to follow.", `people.groupByKey(cityOf)`},
	)
	declare(KeyValueGroupedDataset, Depends,
		entry{"mapGroups(f)", "Makes one object of each key with all its objects, every one of which is shuffled.", `byCity.mapGroups(summarize)`},
		entry{"flatMapGroups(f)", "Makes any number of objects of each key with all its objects.", `byCity.flatMapGroups(oldestTwo)`},
		entry{"reduceGroups(f)", "Merges each key's objects into one, and starts on that before the shuffle.", `byCity.reduceGroups(older)`},
		entry{"agg(*cols)", "Pairs each key with typed aggregates of its group.", `byCity.agg(meanAge)`},
		entry{"count()", "Pairs each key with the number of its objects.", `byCity.count()`},
		entry{"keys", "The different keys.", `byCity.keys`},
	)
	declare(KeyValueGroupedDataset, Helper,
		entry{"mapValues(func)", "Changes each object, and keeps its key.", `byCity.mapValues(ageOf)`},
	)
}
