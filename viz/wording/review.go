package wording

// For review/advice.go: each piece of advice has a title, a cost and a cure.
const (
	GroupingTitle Phrase = "groupByKey, where combining would do"
	GroupingCost  Phrase = `All {{count .n "value"}} cross the shuffle, only for {{.builtin}} to boil them down to {{count .groups "result"}}.`
	GroupingCure  Phrase = "reduceByKey and aggregateByKey combine before the shuffle, so each map task sends one record a key."

	LostTitle Phrase = "{{.operator}} loses the partitioner"
	LostCost  Phrase = `The keys stay as they were, but Spark cannot know that, so {{.later}} shuffles {{count .n "record"}} that had been in the right place.`
	LostCure  Phrase = "mapValues keeps the partitioner, and so does a call that sets preservesPartitioning."

	TwiceTitle Phrase = "{{.rdd}} is computed at least {{number .n}} times"
	TwiceCost  Phrase = `Each stage that needs it starts again from its parents, which makes {{count .n "record"}} a second time or more.`
	TwiceCure  Phrase = "cache() keeps its partitions after the first time."

	HotTitle Phrase = "Key {{.key}} is hot"
	HotCost  Phrase = `It has {{number .n}} of the shuffle's {{count .all "record"}} ({{.share}}%). They all go to one of {{count .tasks "reducer"}}, and the stage waits for that task.`
	HotCure  Phrase = "More partitions cannot split a key. Combine before the shuffle, add a random salt to the key or, in a join, broadcast the other side."
	HotSplit Phrase = "More partitions cannot split a key, but AQE's skew join can, with settings that suit data of this size."

	EmptyTitle Phrase = "Most partitions are empty"
	EmptyCost  Phrase = `{{number .n}} of the stage's {{count .all "task"}} get no record, and each still has to be launched.`
	EmptyCure  Phrase = "Ask for fewer partitions."

	StarvedTitle Phrase = "coalesce starves its stage"
	StarvedCost  Phrase = `It is narrow, so the work before it, on {{count .n "record"}}, also runs in {{count .tasks "task"}} where {{number .could}} could run at once.`
	StarvedCure  Phrase = "repartition pays for a shuffle, but leaves the stage before it its tasks."

	WindowTitle Phrase = "A window over one partition"
	WindowCost  Phrase = `The window has no partitionBy, so all {{count .n "row"}} are shuffled to a single task.`
	WindowCure  Phrase = "Partition the window by a column, if the question allows that."

	BroadcastTitle   Phrase = "This join could be broadcast"
	BroadcastCost    Phrase = `It shuffles {{count .all "byte"}} of data, though its {{.side}} side is only {{count .n "byte"}}.`
	BroadcastCure    Phrase = "With a copy of that side on each executor, the other side stays where it is."
	BroadcastRDDCost Phrase = `It shuffles {{count .all "record"}} to meet the {{number .n}} of {{.rdd}}.`
	BroadcastRDDCure Phrase = "Collect {{.rdd}} with collectAsMap, broadcast that, and look each key up in a map."

	SkewedStageTitle Phrase = "One task has far more to do than the others"
	SkewedStageCost  Phrase = `The largest of {{count .tasks "task"}} reads {{count .n "record"}}, and the median one {{number .median}}.`
	SkewedStageCure  Phrase = "Look for a hot key, or for one large file."

	SpilledTitle Phrase = "Tasks spill to disk"
	SpilledCost  Phrase = `{{number .n}} of {{count .tasks "task"}} ran short of memory, and moved {{.size}} of records to disk to make room.`
	SpilledCure  Phrase = "More partitions give each task fewer records, unless one key has most of them. More memory, or fewer tasks at once, gives each more room."
)

// For review/review.go.
const (
	MeasureJobs     Phrase = "Jobs"
	MeasureStages   Phrase = "Stages run"
	MeasureTasks    Phrase = "Tasks"
	MeasureShuffled Phrase = "Records shuffled"
	MeasureBytes    Phrase = "Shuffle bytes written"
	MeasureFiles    Phrase = "Files written"
	MeasureLargest  Phrase = "Largest task, in records"
	MeasureTime     Phrase = "Modelled time, in ms"
	MeasureCalls    Phrase = "Function calls"
	StageOfJob      Phrase = "Job {{.job}}, stage {{.stage}}"
)
