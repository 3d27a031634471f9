package viz_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"shufflescope/engine/workspace"
)

// tapping defines a transformation that reports each partition that it opens, and each record that it passes.
const tapping = `def tap(name):
    def passing(partition, records):
        print("@ opens", name, partition)
        for record in records:
            print("@ passes", name, partition)
            yield record
    return passing
`

type pair struct{ key, value int }

// randomProgram is a program, with what plain loops say of it.
type randomProgram struct {
	*rand.Rand
	runtime workspace.Runtime
	lines   []string
	// sizes has the number of records in each variable.
	sizes map[string]int
	// gathering has the tap that follows each variable whose operator must see all of its input.
	gathering map[string]string
	// inputs has how many records the operator on a line is given, and counts what the action on it gives.
	inputs, counts map[int]int
	cached         []string
	shuffles       bool
	// join is set for a program of writeJoin.
	join *randomJoin
}

func newProgram(seed uint64) *randomProgram {
	p := &randomProgram{
		Rand: rand.New(rand.NewPCG(seed, 0)), runtime: []workspace.Runtime{workspace.Core, workspace.PySpark}[seed%2],
		sizes: map[string]int{}, gathering: map[string]string{}, inputs: map[int]int{}, counts: map[int]int{},
	}
	switch seed % 10 {
	case 8:
		p.writeFrames()
	case 9:
		p.writeJoin(int(seed / 10))
	default:
		p.writeRDDs()
	}
	return p
}

func (p *randomProgram) write(format string, values ...any) {
	p.lines = append(p.lines, strings.Split(fmt.Sprintf(format, values...), "\n")...)
}

func (p *randomProgram) line(number int) string { return p.lines[max(number, 1)-1] }

func (p *randomProgram) partitions() int { return []int{1, 2, 2, 3, 3, 3, 4, 4, 5, 40}[p.IntN(10)] }

func (p *randomProgram) source() (records []pair, keys int) {
	keys = 1 + p.IntN(6)
	for i := range 1 + p.IntN(24) {
		records = append(records, pair{i % keys, i})
	}
	return records, keys
}

func (p *randomProgram) writeRDDs() {
	p.write("%s", tapping)
	records, keys := p.source()
	if p.IntN(2) == 0 {
		p.write("r0 = sc.parallelize([(i %% %d, i) for i in range(%d)], %d)", keys, len(records), p.partitions())
	} else {
		p.write("numbers = sc.parallelize(range(%d), %d)\nr0 = numbers.map(lambda i: (i %% %d, i))", len(records), p.partitions(), keys)
		p.sizes["numbers"] = len(records)
	}
	history := [][]pair{records}
	for n, last := 0, 1+p.IntN(3); ; n++ {
		made, tapped := fmt.Sprint("r", n), fmt.Sprint("t", n)
		p.sizes[made], p.sizes[tapped] = len(history[n]), len(history[n])
		p.write("%s = %s.mapPartitionsWithIndex(tap(%q), True)", tapped, made, tapped)
		if p.IntN(5) < 2 {
			p.write("%s.cache()", tapped)
			p.cached = append(p.cached, tapped)
		}
		if n == last {
			p.act(tapped, history[n])
			p.act(tapped, history[n])
			return
		}
		if p.IntN(4) == 0 {
			p.act(tapped, history[n])
		}
		history = append(history, p.transform(history))
	}
}

// transform adds an operator to the last RDD, and returns the records that it makes.
func (p *randomProgram) transform(history [][]pair) []pair {
	n, partitions := len(history), p.partitions()
	records, other := history[n-1], p.IntN(n)
	call, gathers, wide := "", false, true
	p.inputs[len(p.lines)+1] = len(records)
	switch p.IntN(9) {
	case 0:
		call, wide, records = "filter(lambda kv: kv[1] % 3 > 0)", false, withoutThirds(records)
	case 1:
		call, wide, records = fmt.Sprintf("union(t%d)", other), false, slices.Concat(records, history[other])
	case 2:
		call, wide = "coalesce(2)", false
	case 3:
		call = fmt.Sprintf("partitionBy(%d)", partitions)
	case 4:
		call = fmt.Sprintf("repartition(%d)", partitions)
	case 5:
		call, gathers = fmt.Sprintf("sortByKey(True, %d)", partitions), true
	case 6:
		call, gathers, records = fmt.Sprintf("reduceByKey(lambda a, b: a + b, %d)", partitions), true, summed(records)
	case 7:
		call, gathers, records = fmt.Sprintf("groupByKey(%d).mapValues(sum)", partitions), true, summed(records)
	case 8:
		call, gathers = fmt.Sprintf("join(t%d.reduceByKey(lambda a, b: a + b), %d).mapValues(sum)", other, partitions), true
		records = joined(records, summed(history[other]))
	}
	p.write("r%d = t%d.%s", n, n-1, call)
	if gathers {
		p.gathering[fmt.Sprint("r", n)] = fmt.Sprint("t", n)
	}
	p.shuffles = p.shuffles || wide
	return records
}

func (p *randomProgram) act(name string, records []pair) {
	action := []string{"count()", "count()", "collect()", "values().sum()", "take(2)"}[p.IntN(5)]
	p.write("%s.%s", name, action)
	if action == "count()" {
		p.counts[len(p.lines)] = len(records)
	}
}

func (p *randomProgram) writeFrames() {
	p.write("spark.conf.set('spark.sql.shuffle.partitions', %d)\nspark.conf.set('spark.sql.adaptive.enabled', %q)", p.partitions(), fmt.Sprint(p.IntN(3) > 0))
	frame := func(name string) []pair {
		records, keys := p.source()
		p.write("%s = spark.range(0, %d, 1, %d).selectExpr('id %% %d AS k', 'id AS v')", name, len(records), 1+p.IntN(4), keys)
		return records
	}
	records := frame("df")
	for range 1 + p.IntN(3) {
		switch p.IntN(5) {
		case 0:
			p.write("df = df.filter('v %% 3 > 0')")
			records = withoutThirds(records)
		case 1:
			p.write("df = df.groupBy('k').sum('v').toDF('k', 'v')")
			records = summed(records)
		case 2:
			p.write("df = df.repartition(%d, 'k')", p.partitions())
		case 3:
			p.write("df = df.orderBy('v')")
		case 4:
			records = joined(records, frame("other"))
			p.write("df = df.join(other.toDF('k', 'w').hint(%q), 'k').selectExpr('k', 'v + w AS v')", []string{"merge", "broadcast"}[p.IntN(2)])
		}
	}
	p.write("df.collect()")
	p.counts[len(p.lines)] = len(records)
}

func withoutThirds(records []pair) []pair {
	return slices.DeleteFunc(slices.Clone(records), func(r pair) bool { return r.value%3 == 0 })
}

func summed(records []pair) (sums []pair) {
	for _, record := range records {
		if i := slices.IndexFunc(sums, func(sum pair) bool { return sum.key == record.key }); i >= 0 {
			sums[i].value += record.value
		} else {
			sums = append(sums, record)
		}
	}
	return sums
}

func joined(left, right []pair) (sums []pair) {
	for _, a := range left {
		for _, b := range right {
			if a.key == b.key {
				sums = append(sums, pair{a.key, a.value + b.value})
			}
		}
	}
	return sums
}
