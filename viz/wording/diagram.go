package wording

// Labels in diagrams.
const (
	LineageTitle   Phrase = "Lineage"
	LineageLabel   Phrase = "The program's lineage"
	JobTitle       Phrase = "Job {{.job}}"
	JobLabel       Phrase = `Job {{.job}}, cut into {{count .n "stage"}}`
	NoLineage      Phrase = "There is no RDD or DataFrame yet."
	NodesHidden    Phrase = "Earlier RDDs are left out: only the last {{number .n}} are drawn."
	StageTitle     Phrase = "Stage {{.stage}}"
	TaskCount      Phrase = `{{count .n "task"}}`
	SkippedAside   Phrase = "skipped"
	FutureStage    Phrase = "Stage"
	OfTasks        Phrase = `of {{count .n "task"}}`
	OfUnknownSize  Phrase = "of unknown size"
	Uncounted      Phrase = "partitions unknown"
	Overlapping    Phrase = "overlap here"
	FutureStages   Phrase = `{{count .n "stage"}}`
	NamedNode      Phrase = "{{.name}} = {{.operator}}"
	InnerNode      Phrase = "{{.call}}: {{.operator}}"
	MapSide        Phrase = "map side"
	Wrapper        Phrase = "{{.rdd}}, in the JVM"
	MapSideOf      Phrase = "the map side of {{.operator}}"
	PythonStepNote Phrase = "PipelinedRDD"
	DriverTitle    Phrase = "driver"
	OnTheDriver    Phrase = "action"
	FilesTitle     Phrase = "shuffle files"
	FilesNote      Phrase = "by reducer"
	CachedBadge    Phrase = "cached"
	HashBadge      Phrase = "hash mod {{.n}}"
	RangeBadge     Phrase = `{{count .n "range"}}`
	FunctionBadge  Phrase = "{{.function}} mod {{.n}}"
	OtherBadge     Phrase = "{{.class}}({{.n}})"
	MoreRecords    Phrase = "+{{number .n}} more"
	RecordCount    Phrase = `{{count .n "record"}}`
	PartitionCount Phrase = `{{count .n "partition"}}`
	EmptyPartition Phrase = "empty"
	EmptyCount     Phrase = "{{number .n}} empty"
	InEach         Phrase = "{{number .n}} in each"
	LargestOne     Phrase = "largest: {{number .n}} in #{{.partition}}"
	AllToAll       Phrase = "{{number .mappers}} × {{number .reducers}}"
)

// The columns of a diagram's table view.
const (
	StageColumn     Phrase = "Stage"
	RDDColumn       Phrase = "RDD"
	ReadsColumn     Phrase = "Reads"
	PartitionColumn Phrase = "Partition"
	CountColumn     Phrase = "Count"
	RecordsColumn   Phrase = "Records"
	ReadsParent     Phrase = "{{.parent}} ({{.class}})"
	AllPartitions   Phrase = "all {{number .n}}"
)

// The names and values of a card's facts.
const (
	ClassFact       Phrase = "class"
	PartitionsFact  Phrase = "partitions"
	PartitionerFact Phrase = "partitioner"
	BoundsFact      Phrase = "bounds"
	FunctionFact    Phrase = "function"
	FileFact        Phrase = "file"
	InsideFact      Phrase = "inside it"
	RecordsFact     Phrase = "records"
	FirstFact       Phrase = "the first {{number .n}}"
	ColumnsFact     Phrase = "columns"
	KindFact        Phrase = "kind"
	TasksFact       Phrase = "tasks"
	RDDsFact        Phrase = "RDDs"
	ParentsFact     Phrase = "parent stages"
	ParentFact      Phrase = "in {{.parent}}"
	None            Phrase = "none"
	NotYetKnown     Phrase = "given when a job first needs it"

	PartitionTitle    Phrase = "Partition {{.partition}} of {{.rdd}}"
	PartitionsTitle   Phrase = `The {{count .n "partition"}} of {{.rdd}}`
	SourcePartition   Phrase = "It has no parents: its records come from outside Spark."
	SameParent        Phrase = "getParents({{.i}}) = [{{.i}}]"
	RangeParent       Phrase = "getParents({{.i}}) = [i − outStart + inStart]\n= [{{.i}} − {{.outStart}} + {{.inStart}}] = [{{.parent}}]"
	OutsideRange      Phrase = "getParents({{.i}}) = [], as {{.i}} is not in {{.from}}…{{.to}}"
	ListedParents     Phrase = "getParents({{.i}}) = [{{.parents}}]"
	ShuffledParents   Phrase = `no getParents: it may need a block from each of {{count .n "map task"}}`
	SameFormula       Phrase = "[i]"
	RangeFormula      Phrase = "[i − outStart + inStart] = [i − {{.outStart}} + {{.inStart}}], for i in {{.from}}…{{.to}}"
	ParentsExample    Phrase = "{{.i}} → [{{.parents}}]"
	DependencyTitle   Phrase = "{{.class}}: {{.child}} on {{.parent}}"
	HandleValue       Phrase = "{{.handle}}, so {{.writer}}"
	BypassWhy         Phrase = `no map-side combining, and {{count .n "partition"}} {{word .n "is" "are"}} within spark.shuffle.sort.bypassMergeThreshold = {{.threshold}}: one file for each reducer, joined at the end`
	SerializedWhy     Phrase = `no map-side combining, and {{count .n "partition"}} {{word .n "is" "are"}} above spark.shuffle.sort.bypassMergeThreshold = {{.threshold}}: records are sorted by reducer in serialized form`
	CombiningWhy      Phrase = "values are combined on the map side, which needs records as objects"
	BaseWhy           Phrase = `{{count .n "partition"}} {{word .n "is" "are"}} above spark.shuffle.sort.bypassMergeThreshold = {{.threshold}}, and the serializer cannot move records without reading them`
	WriterWhyFact     Phrase = "why that writer"
	MapStageText      Phrase = "Its tasks compute {{.rdd}} and write it to shuffle files."
	ResultStageText   Phrase = "Its tasks compute {{.rdd}} and send their results to the driver."
	FutureStageText   Phrase = "Narrow dependencies join these RDDs, so a job would run them together, with no shuffle between them."
	DriverText        Phrase = "The program runs on the driver. Each ResultTask sends its part of the answer here."
	ActionText        Phrase = "An action: it asks for a result, so it starts a job."
	FilesText         Phrase = "What the map tasks wrote, summed for each reducer. A later job reads it."
	FrameText         Phrase = "A DataFrame is a logical plan. Spark chooses shuffles and stages only when an action needs its rows."
	PythonStepText    Phrase = "A Python function that waits to be pipelined into a PythonRDD. The JVM never sees it as an RDD."
	ChoseGiven        Phrase = `The program asked for {{count .n "partition"}}.`
	ChoseReused       Phrase = "It takes the partitioner of {{.input}}."
	ChoseInputCount   Phrase = `No count was given, so it takes the {{count .n "partition"}} of {{.input}}.`
	ChoseParallelism  Phrase = "No count was given, so it takes spark.default.parallelism = {{.n}}."
	PassedOverSmaller Phrase = `An input's partitioner has only {{count .n "partition"}}, a tenth of the largest input or less, so it is not reused.`
)

// Why a dependency is narrow or wide.
const (
	WhyPerPartition  Phrase = "{{.operator}} needs only one partition of {{.parent}} at a time, so the dependency is one-to-one."
	WhyPipelined     Phrase = "The JVM sees the Python functions up to {{.parent}} as a single RDD, {{.wrapper}}: PySpark pipelines them."
	WhyInside        Phrase = "Inside {{.operator}}, {{.parent}} feeds {{.child}} one-to-one."
	WhyMapSide       Phrase = "Before its shuffle, {{.operator}} works on each partition of {{.parent}} by itself, one-to-one."
	WhyUnited        Phrase = "PySpark's {{.operator}} tags the records of {{.sides}} and unites them. That union has no partitioner, so all of it is shuffled by {{.partitioner}}."
	WhyRekeyed       Phrase = "{{.operator}} maps the records of {{.parent}} first, which loses their {{.partitioner}}, so it must shuffle them again."
	WhyAlready       Phrase = "{{.parent}} is already partitioned by {{.partitioner}}, so {{.operator}} reads it one-to-one, with no shuffle."
	WhyAlreadySide   Phrase = "{{.parent}} is already partitioned by {{.partitioner}}, so this side of the {{.operator}} is one-to-one."
	WhyConcatenated  Phrase = `A union only lists its parents' partitions: the {{count .n "partition"}} of {{.parent}} {{word .n "becomes" "become"}} its {{.places}}. This RangeDependency is narrow.`
	WhyUnitedInPlace Phrase = "The union's inputs have the same partitioner, so it joins their partitions of equal number. The dependency on {{.parent}} is one-to-one."
	WhyCoalesced     Phrase = `coalesce groups the {{count .from "partition"}} of {{.parent}} into {{number .to}} without splitting any, so the dependency is narrow.`
	WhyPaired        Phrase = "Each partition of a cartesian product reads one whole partition of {{.parent}}, known in advance, so the dependency is narrow."
	WhyZipped        Phrase = "zip pairs partitions of equal number, so the dependency on {{.parent}} is one-to-one."
	WhyPruned        Phrase = `Only {{number .n}} of the partitions of {{.parent}} {{word .n "is" "are"}} read, each whole: a narrow PruneDependency.`
	WhyCheckpointed  Phrase = "A checkpoint has cut the lineage: the records are read back from {{.parent}}, one-to-one."
	WhyNarrow        Phrase = "Each partition reads known partitions of {{.parent}}: a narrow {{.class}}."
	WhyNoPartitioner Phrase = "{{.parent}} has no partitioner, so a key may be in any of its partitions, and {{.operator}} must shuffle it by {{.partitioner}}."
	WhyOther         Phrase = "{{.parent}} is partitioned by {{.has}}, but {{.operator}} needs {{.wanted}}, so it must be shuffled."
	WhyOtherBounds   Phrase = "{{.parent}} is partitioned by another {{.partitioner}} than the one that {{.operator}} needs, so it must be shuffled."
	WhyRoundRobin    Phrase = `{{.operator}} deals the records of {{.parent}} out in turn to {{count .n "partition"}}, which takes a shuffle.`
	WhySorting       Phrase = "{{.operator}} must bring each range of keys together from all partitions of {{.parent}}, which takes a shuffle."
	WhyExchange      Phrase = `The query plan has an exchange here, which shuffles {{.parent}} into {{count .n "partition"}}.`
	WhyShuffle       Phrase = "A ShuffleDependency: each partition may need records from every partition of {{.parent}}."
	FewPlaces        Phrase = `{{word .n "partition"}} {{.places}}`
	SeveralPlaces    Phrase = "partitions {{.first}} to {{.last}}"
)

// What a smaller drawing of a diagram leaves out.
const (
	HidesRecords   Phrase = "Each dot is a record."
	HidesSizes     Phrase = "Sizes are left out."
	HidesColumns   Phrase = "Columns are left out."
	HidesChains    Phrase = "Steps in a row are stacked."
	HidesSubtitles Phrase = "Only names are shown."
	HidesRounds    Phrase = "Repeated code is folded."
	HidesSomeSizes Phrase = "Some sizes are left out."
	HidesOperators Phrase = "A plus marks folded operators."
	Times          Phrase = "×{{number .n}}"
	OneRound       Phrase = "Round {{.first}}"
	SomeRounds     Phrase = "Rounds {{.first}} to {{.last}}"
	ShortStage     Phrase = "stage {{.stage}}"
	ShortShuffle   Phrase = "Shuffle"
	ShortBroadcast Phrase = "Broadcast"
)
