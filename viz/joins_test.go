package viz_test

import (
	"slices"

	"shufflescope/viz/story"
	"shufflescope/viz/wording"
)

// randomJoin is what plain loops say of a program that joins facts, on the left, with a few of their keys.
type randomJoin struct {
	reducers, mappers, threshold int
	// estimates are the planner's, which ignore filters, and rows are what each side really has.
	estimates, rows map[string]int
	// folders, kept and matched count the table's partitions: all, those that its own filter keeps, and those with a partner too.
	folders, kept, matched int
}

const (
	// Each side has two longs. A range is estimated at 8 bytes a row, and scaled by the rows' widths.
	rowBytes, estimatedRowBytes = 24, 12
	never, small, roomy         = -1, 1 << 10, 10 << 20
)

// writeJoin goes through the situations in turn, so that a few seeds meet them all.
func (p *randomProgram) writeJoin(turn int) {
	situation := []struct {
		threshold   int
		hot, stored bool
		mappers     int
	}{
		{never, true, false, 4}, {small, false, false, 2}, {roomy, false, true, 1}, {never, true, false, 1},
		{never, false, true, 1}, {roomy, false, false, 3}, {never, false, false, 2}, {small, true, false, 3},
	}[turn%8]
	facts, keys, known, share, least := 300+p.IntN(100), 20+p.IntN(20), 90+p.IntN(20), 1+p.IntN(4), 0
	j := &randomJoin{
		reducers: 4 + p.IntN(4), mappers: situation.mappers, threshold: situation.threshold,
		estimates: map[string]int{"left": estimatedRowBytes * facts, "right": estimatedRowBytes * known},
	}
	for _, setting := range [][2]any{
		{"shuffle.partitions", j.reducers}, {"autoBroadcastJoinThreshold", j.threshold}, {"adaptive.advisoryPartitionSizeInBytes", 600 + p.IntN(900)},
		{"adaptive.coalescePartitions.minPartitionSize", 1}, {"adaptive.coalescePartitions.parallelismFirst", false},
		{"adaptive.skewJoin.skewedPartitionThresholdInBytes", 500}, {"adaptive.skewJoin.skewedPartitionFactor", 3},
	} {
		p.write("spark.conf.set('spark.sql.%s', '%v')", setting[0], setting[1])
	}
	cold := 1 // one fact in this many has a key other than the hot one
	if situation.hot {
		cold, keys = 7, 6*keys/7*7+1
	}
	if situation.stored {
		keys, least = 6+p.IntN(6), p.IntN(3)
	}
	p.write("facts = spark.range(0, %d, 1, %d).selectExpr('if(id %% %d > 0, 0, id %% %d) AS k', 'id AS v')", facts, j.mappers, cold, keys)
	if situation.stored {
		p.write("facts.write.partitionBy('k').saveAsTable('facts')")
		p.counts[len(p.lines)], j.estimates = facts, nil
		p.write("facts = spark.table('facts').where('k >= %d')", least)
	}
	p.write("known = spark.range(0, %d, 1, 2).selectExpr('%d - id AS k', 'id %% 5 AS w').where('w < %d')", known, known-1, share)
	p.write("facts.join(known, 'k').collect()")

	var left, right []pair
	for id := range facts {
		if key := id % keys * (1 - min(id%cold, 1)); key >= least {
			left = append(left, pair{key, id})
		}
	}
	for id := range known {
		if key := known - 1 - id; id%5 < share && key >= least { // the optimizer passes the table's filter on
			right = append(right, pair{key, id})
		}
	}
	j.rows = map[string]int{"left": len(left), "right": len(right)}
	j.folders, j.kept, j.matched = keys, keys-least, len(joined(summed(left), right))
	p.join, p.counts[len(p.lines)] = j, len(joined(left, right))
}

// ofJoin is a claim that is checked in the programs of writeJoin.
func ofJoin(pattern string, holds func(r *trial, j *randomJoin, step story.Step, said []string) bool) claim {
	checked := says(pattern, func(r *trial, step story.Step, said []string) bool { return holds(r, r.join, step, said) })
	checked.needsJoin = true
	return checked
}

var joinClaims = []claim{
	ofJoin(`^Planned as a ([a-z -]+):`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		// No estimate is within the small threshold.
		return said[1] == map[bool]string{true: "broadcast hash join", false: "sort-merge join"}[j.threshold == roomy]
	}),
	ofJoin(`(\w+) side is (estimated|measured) at (.+?), (within|over) \w+ = (.+?B)`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		size := rowBytes * j.rows[said[1]]
		if said[2] == "estimated" {
			size = j.estimates[said[1]]
		}
		return said[5] == wording.ByteSize(j.threshold) && (said[4] == "within") == (size <= j.threshold) &&
			(size == 0 || said[3] == wording.ByteSize(size)) // a table's estimate comes from modelled files
	}),
	ofJoin(`^(Switched|Not switched)`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		return (said[1] == "Switched") == (rowBytes*j.rows["right"] <= j.threshold)
	}),
	ofJoin(`collects the (\w+) side, ([\d,]+) rows?`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		return number(said[2]) == j.rows[said[1]]
	}),
	ofJoin(`^Coalesced: (\d+) reducers .* fit in (\d+) tasks?`, func(r *trial, j *randomJoin, step story.Step, said []string) bool {
		// A local read shares the same tasks out among the mappers again.
		return number(said[1]) == j.reducers && (j.threshold != never || number(said[2]) == len(r.nextJob(step)))
	}),
	ofJoin(`The join has (\d+) tasks?`, func(r *trial, _ *randomJoin, _ story.Step, said []string) bool {
		return number(said[1]) == len(r.tasksOf(r.tasks[len(r.tasks)-1].job))
	}),
	ofJoin(`rows with equal keys meet in the same task|^Not split`, func(r *trial, j *randomJoin, _ story.Step, _ []string) bool {
		for reducer := range j.reducers {
			if j.threshold == never && r.readersOf(reducer) > 1 {
				return false
			}
		}
		return true
	}),
	ofJoin(`^Split: the left side's partition (\d+),.* into (\d+) pieces`, func(r *trial, _ *randomJoin, _ story.Step, said []string) bool {
		return number(said[2]) == r.readersOf(number(said[1]))
	}),
	ofJoin(`partition (\d+), .*, is read whole by each of the (\d+) tasks`, func(r *trial, _ *randomJoin, _ story.Step, said []string) bool {
		return number(said[2]) == r.readersOf(number(said[1]))
	}),
	ofJoin(`partition has (.+?), of which (.+?) is from one mapper`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		return (said[1] == said[2]) == (j.mappers == 1)
	}),
	ofJoin(`(Dynamic pruning: .*)?The scan reads (\d+) of (\d+) partitions`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		return number(said[3]) == j.folders && number(said[2]) == map[bool]int{true: j.matched, false: j.kept}[said[1] != ""]
	}),
	ofJoin(`^(Pruned facts|facts is not pruned) dynamically`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		return (said[1] == "Pruned facts") == (j.threshold == roomy)
	}),
	ofJoin(`(?:join has|broadcast holds) (\d+) (?:values?|keys?) (?:of|for) k`, func(_ *trial, j *randomJoin, _ story.Step, said []string) bool {
		return number(said[1]) == j.rows["right"]
	}),
}

func (r *trial) tasksOf(job int) []witnessed {
	return slices.DeleteFunc(slices.Clone(r.tasks), func(task witnessed) bool { return task.job != job })
}

// nextJob is the tasks of the first job after a step.
func (r *trial) nextJob(step story.Step) []witnessed {
	later := r.told.Steps[slices.IndexFunc(r.told.Steps, func(s story.Step) bool { return s.ID == step.ID }):]
	return r.tasksOf(*later[slices.IndexFunc(later, func(s story.Step) bool { return s.Kind == story.JobStarted })].Job)
}

// readersOf counts the tasks that fetched any of a reducer's blocks.
func (r *trial) readersOf(reducer int) int {
	return len(slices.DeleteFunc(slices.Clone(r.tasks), func(task witnessed) bool { return !slices.Contains(task.reducers, reducer) }))
}
