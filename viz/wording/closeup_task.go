package wording

// For closeup/task/captions.go.
const (
	PassesOn             Phrase = "{{.operator}} passes {{.record}} straight on."
	GathersFirst         Phrase = "{{.operator}} has to see all of its input before it can give its first record, {{.record}}."
	Turns                Phrase = "{{.operator}} takes {{.in}} and gives {{.out}}."
	FateGathered         Phrase = "gathered its input, and gave {{number .n}}"
	PipelinedInBatches   Phrase = "That is pipelining: Python's functions took records one at a time, and no RDD was stored. To and from the JVM they travelled in batches."
	PipelinedAndGathered Phrase = "Records passed through one at a time, except where {{.operators}} had to see all of the input first."
	FromBatch            Phrase = "{{.operator}} works through the batch one record at a time, and gives {{.record}}."
	BatchRead            Phrase = `The JVM reads a batch of {{count .n "pickled record"}}, {{.records}}, which only Python can open.`
	BatchLeaves          Phrase = `Python pickles {{count .n "record"}} into a batch for the JVM: {{.records}}.`
	AllGathered          Phrase = "From {{.operator}} come {{.records}}, and {{.reader}} takes them all in before it gives anything."
	StationReadsCache    Phrase = "{{.record}} comes from the cached block of {{.rdd}}, so nothing before it is computed."
	ReadsFirst           Phrase = "The task reads one record, {{.record}}. The rest of the partition waits."
	ReadsNext            Phrase = "Only now is the next record read: {{.record}}."
	ReadsShuffle         Phrase = "{{.operator}} gives {{.record}}, out of the blocks that the task fetched."
	GivesMore            Phrase = "{{.operator}} has more to give, {{.record}}, before anything new is read."
	FilterDropped        Phrase = "filter dropped {{.record}}."
	TaskStopped          Phrase = "Task {{.partition}} stopped here, and what it had made is thrown away."
	TaskEmpty            Phrase = "Task {{.partition}} had no records, but it still had to be scheduled and started."
	PipelinedAndCached   Phrase = "The task stored {{.rdds}} whole, as the program asked. Everywhere else, records passed through one at a time."
	AlsoCached           Phrase = "The task stored {{.rdds}}, which the program caches."
	Pipelined            Phrase = `That is pipelining: records passed through {{count .n "RDD"}} one at a time, and no RDD was ever stored.`
	FateRead             Phrase = "{{number .n}} read from the cache"
	FateStored           Phrase = "{{number .n}} passed, and cached"
	FatePartial          Phrase = "{{number .n}} passed, the rest unread"
	FateBatched          Phrase = `{{number .n}} passed, in {{word .batches "a batch" "batches"}} of {{.sizes}}`
	FatePassed           Phrase = "{{number .n}} passed, none stored"
)

// For closeup/task/pipeline.go.
const (
	MovesShown     Phrase = `The first {{number .shown}} of {{count .all "move"}} are drawn.`
	StationsHidden Phrase = `{{count .n "RDD"}} in the middle {{word .n "is" "are"}} left out.`
	TaskTitle      Phrase = "Inside task {{.partition}} of stage {{.stage}}"
	StationInside  Phrase = "{{.rdd}}, in {{.operator}}"
	RecordInHand   Phrase = "each operator, and the record it gives"
	OrderOfWork    Phrase = "order of work →"
	ToTheDriver    Phrase = "to the driver"
	ToShuffleFile  Phrase = "to the shuffle file"
)
