package wording

import (
	"strings"

	"shufflescope/engine/phrase"
)

// Term is a word of Spark's, which the page defines wherever a caption or a lesson uses it.
type Term struct {
	Name string `json:"name"`
	// Spellings are its forms in a text, in any letter case.
	Spellings  []string `json:"spellings"`
	Definition string   `json:"definition"`
	// Symbol is how diagrams draw it, if the legend shows it.
	Symbol Symbol `json:"symbol,omitempty"`
}

// Symbol is a part of the diagrams' notation.
type Symbol string

const (
	rddSymbol       Symbol = "rdd"
	partitionSymbol Symbol = "partition"
	recordSymbol    Symbol = "record"
	narrowSymbol    Symbol = "narrow"
	shuffleSymbol   Symbol = "shuffle"
	broadcastSymbol Symbol = "broadcast"
	stageSymbol     Symbol = "stage"
)

// A term's first spelling is its name.
var terms = []struct {
	spellings, definition Phrase
	symbol                Symbol
}{
	{"RDD, RDDs", "A collection of records, cut into partitions, that knows how to compute itself. The letters stand for resilient distributed dataset.", rddSymbol},
	{"partition, partitions", "One slice of the data. A task works on one, so the slices can be worked on at the same time.", partitionSymbol},
	{"record", "One item of the data, such as a line, a number or a (key, value) pair.", recordSymbol},
	{"narrow", "A dependency in which a partition reads its parent partitions whole, so the same task can compute both.", narrowSymbol},
	{"shuffle, shuffles, shuffled", "Dealing records out to new partitions, usually by key. They are written to disk and fetched, often over the network, which makes it costly.", shuffleSymbol},
	{"broadcast, broadcasts", "Sending every executor a whole copy of something small, such as one side of a join.", broadcastSymbol},
	{"stage, stages", "The part of a job that can run without a shuffle in between. It runs as one task for each partition.", stageSymbol},

	{"wide", "A dependency in which a partition may need a piece of every parent partition. It takes a shuffle.", ""},
	{"dependency, dependencies", "The link from an RDD to one that it is computed from. It is narrow or wide.", ""},
	{"lineage", "The RDDs of a program, and what each is computed from. Spark follows it to compute data, and again if some is lost.", ""},
	{"transformation, transformations", "A call such as map or join, which describes new data and leaves the computing for later.", ""},
	{"action, actions", "A call such as collect or count, which needs a result and so makes Spark compute.", ""},
	{"lazy, laziness", "Put off until an action needs the result.", ""},
	{"job, jobs", "The work that Spark does to get one result to the driver. It is cut into stages.", ""},
	{"task, tasks", "The work of one stage on one partition, done on an executor.", ""},
	{"map task, map tasks, mapper, mappers", "A task just before a shuffle. It divides its records among the reducers, and writes them to disk.", ""},
	{"reducer, reducers", "A partition just after a shuffle, or the task that fetches its records from the map tasks.", ""},
	{"map output, map outputs", "All that one map task wrote for a shuffle. It stays on that executor's disk.", ""},
	{"block, blocks", "A piece of data that an executor keeps: what one map task wrote for one reducer, or a cached partition.", ""},
	{"driver", "The process that runs the program itself. It plans the jobs, sends out the tasks and gets the results.", ""},
	{"executor, executors", "A process on a machine of the cluster, which runs tasks and keeps their data.", ""},
	{"cores", "An executor's places for tasks. Each runs one task at a time.", ""},
	{"scheduler", "The part of the driver that cuts a job into stages and hands their tasks to executors.", ""},
	{"partitioner, partitioners", "The rule that says which partition a key belongs in: by its hash, or by the range that it falls in.", ""},
	{"pipelining, pipelined, pipeline", "Passing each record through all of a stage's operators in turn, without storing the data between them.", ""},
	{"map-side combining, combining", "Merging the values of a key inside each map task, before the shuffle.", ""},
	{"cache, cached, caching", "Keeping computed partitions on the executors, so that later work need not compute them again.", ""},
	{"closure, closures", "A function with the variables that it uses. Tasks get copies of those.", ""},
	{"accumulator, accumulators", "A total that tasks can only add to, and that the driver reads.", ""},
	{"skew, skewed", "Far more data in some partitions than in the rest, so that their tasks hold up the stage.", ""},
	{"evict, evicts, evicted, eviction", "Removing a cached block from memory to make room. It goes to disk if its storage level allows, and is dropped otherwise.", ""},
	{"execution memory", "The memory that running tasks take for sorts and hash tables. They share it with cached blocks.", ""},
	{"storage level, storage levels", "Where a cached block may be kept, in what form, and in how many copies.", ""},
	{"heap", "The memory of a JVM, set by spark.executor.memory or spark.driver.memory.", ""},
	{"spill, spills, spilled", "Writing records to disk because a task has no room for them in memory.", ""},
	{"reservoir, reservoirs", "A sample of fixed size, taken in one pass, in which every record has the same chance.", ""},
	{"DataFrame, DataFrames", "A table with named columns. Spark knows what its operators mean, and so can rearrange them before it runs them.", ""},
	{"logical plan", "What a query computes, as a tree of operators, with nothing said yet of how.", ""},
	{"physical plan", "How a query will run: the method of each join, and the place of each shuffle.", ""},
	{"optimizer", "The part of Spark that rewrites a logical plan, rule by rule, into a cheaper one with the same result.", ""},
	{"exchange, exchanges", "The operator of a physical plan that moves rows between tasks, by a shuffle or a broadcast.", ""},
	{"AQE, adaptive query execution", "Adaptive query execution: Spark runs a query up to an exchange, measures the data, and plans the rest again.", ""},
	{"query stage, query stages", "A part of a physical plan that ends in an exchange. AQE runs it, and then looks at the plan again.", ""},
	{"coalescing, coalesced", "Letting one task read several partitions, so that there are fewer and larger tasks.", ""},
	{"pruning, pruned", "Leaving unread the parts of a table that a query cannot need.", ""},
}

// Glossary lists the terms, those of the legend first.
func Glossary(language phrase.Language) []Term {
	var glossary []Term
	for _, term := range terms {
		spellings := strings.Split(language.Say(term.spellings), ", ")
		glossary = append(glossary, Term{spellings[0], spellings, language.Say(term.definition), term.symbol})
	}
	return glossary
}
