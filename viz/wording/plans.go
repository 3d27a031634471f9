package wording

// Labels in plans.
const (
	QueryTitle        Phrase = "Query {{.query}}"
	PlanLabel         Phrase = "{{.title}}: {{.heading}}"
	LogicalHeading    Phrase = "Logical plan"
	RuleHeading       Phrase = "Logical plan, after {{.rule}}"
	OptimizedHeading  Phrase = "Optimized logical plan"
	PhysicalHeading   Phrase = "Physical plan"
	InitialHeading    Phrase = "Initial physical plan"
	RunningHeading    Phrase = "Physical plan, while it runs"
	FinalHeading      Phrase = "Final physical plan"
	QueryStageTitle   Phrase = "Query stage {{.stage}}"
	OperatorsHidden   Phrase = "Only the {{number .n}} operators nearest the result are drawn."
	JoinGist          Phrase = "{{.type}}, on {{.condition}}"
	SourceOf          Phrase = "{{.operator}} for {{.name}}"
	RangeGist         Phrase = "{{.start}} up to {{.end}}"
	StepGist          Phrase = "{{.range}}, by {{.step}}"
	SlicesGist        Phrase = `{{.range}}, {{count .n "partition"}}`
	BroadcastGist     Phrase = "a copy for every executor"
	WithArguments     Phrase = "{{.operator}} ({{.arguments}})"
	GroupedBy         Phrase = "by {{.keys}}"
	PerGroup          Phrase = "by {{.keys}}: {{.results}}"
	BuildRemark       Phrase = "holds the {{.side}} side in memory"
	SkewRemark        Phrase = "with skewed partitions split"
	ReadsRemark       Phrase = `{{count .reducers "partition"}} as {{count .tasks "task"}}`
	ScanRemark        Phrase = `reads {{number .read}} of {{count .all "table partition"}}`
	BucketsRemark     Phrase = `{{count .n "bucket"}} by {{.columns}}`
	SomeBucketsRemark Phrase = `reads {{number .read}} of {{count .n "bucket"}}`
	BloomRemark       Phrase = "asks a bloom filter"
	FieldsRemark      Phrase = `reads {{number .read}} of {{count .n "field"}} of {{.column}}`
	UnknownSize       Phrase = "size unknown"
	EstimatedSize     Phrase = "est. {{.size}}"
	EstimatedProduct  Phrase = "est. {{.size}} = left × right"
	EstimatedRows     Phrase = `est. {{count .rows "row"}}, {{.size}}`
	RowCount          Phrase = `{{count .rows "row"}}`
	RowsAndSize       Phrase = `{{count .rows "row"}}, {{.size}} of data`
	SeveralOperators  Phrase = "{{.n}} × {{.operator}}"

	OperatorColumn  Phrase = "Operator"
	DetailColumn    Phrase = "Arguments"
	EstimateColumn  Phrase = "Estimated"
	MeasuredColumn  Phrase = "Measured"
	DetailFact      Phrase = "arguments"
	EstimateFact    Phrase = "expected"
	MeasuredFact    Phrase = "measured"
	DriverSizeFact  Phrase = "written"
	DriverSize      Phrase = "{{.size}}, as the driver rounds it"
	QueryActionText Phrase = "The call that needs the rows, and so makes Spark plan the query."
	QueryStageText  Phrase = "Operators that run together, up to an exchange or the result. Once it has run, the size of its output is known. Spark itself uses the name only when AQE is on."
)

// The steps of a query.
const (
	OptimizeChapter Phrase = "Optimize"
	PlanChapter     Phrase = "Plan"
	AdaptChapter    Phrase = "Run and adapt"

	StartsQuery       Phrase = "{{.action}} needs rows, so Spark plans query {{.query}}."
	StartsSubquery    Phrase = "A subquery must be answered first, as query {{.query}}."
	StartsRecursion   Phrase = "{{.name}} is recursive. Query {{.query}} finds its first rows."
	StartsRound       Phrase = "Round {{.round}} of {{.name}} runs as query {{.query}}, on the rows of the round before. A round without rows is the last."
	StartsExplain     Phrase = "explain makes Spark plan the query, but not run it."
	LogicalPlan       Phrase = "Its logical plan says what to compute, as the program wrote it, and not yet how."
	RuleDoes          Phrase = "{{.rule}} {{.purpose}}."
	RuleDid           Phrase = "Here it {{.deeds}}."
	Adds              Phrase = "adds {{.operators}}"
	Changes           Phrase = "changes {{.operators}}"
	Removes           Phrase = "removes {{.operators}}"
	OtherRule         Phrase = "rewrites the plan into one that gives the same rows"
	Optimized         Phrase = `After {{count .n "rule"}}, the optimizer is done.`
	AppliesRules      Phrase = "The optimizer applies {{.rules}}."
	NothingToOptimize Phrase = "The optimizer finds nothing to improve."
	EstimatesShow     Phrase = "The sizes on the edges are estimates: no row has been read."
	PhysicalPlan      Phrase = `The physical plan names an algorithm for each operator, and has {{count .n "exchange"}} where rows must move.`
	NoExchange        Phrase = "The physical plan needs no exchange: each task works on its own partition."
	WillAdapt         Phrase = "Adaptive execution may still change it."

	StagesReady    Phrase = `{{word .n "An exchange" "Exchanges"}} whose input is ready {{word .n "becomes" "become"}} query {{word .n "stage"}} {{.stages}}.`
	StageReused    Phrase = "Query stage {{.stage}} equals an earlier one, whose output it reuses."
	LastStage      Phrase = "No exchange is left to wait for, so the rest is query stage {{.stage}}."
	JobWritesStage Phrase = `Job {{.job}} runs a query stage: {{count .n "task"}} {{word .n "writes" "write"}} shuffle files, which nothing reads yet.`
	JobBroadcasts  Phrase = `Job {{.job}} collects the rows to broadcast on the driver, with {{count .n "task"}}.`
	JobSamples     Phrase = `Job {{.job}} samples the sort keys with {{count .n "task"}}, to choose the bounds of the ranges.`
	JobFinishes    Phrase = `Job {{.job}} computes the result with {{count .n "task"}}.`
	StageMeasured  Phrase = "Query stage {{.stage}} is done, and its output is measured: {{.size}}."
	HadEstimated   Phrase = "That replaces the estimate of {{.size}}."
	AsEstimated    Phrase = "That is the size that Spark expected."
	JobReadsOn     Phrase = `That gave too few rows, so job {{.job}} reads {{count .n "more partition"}}.`
	HadNoEstimate  Phrase = "Until now, its size was unknown."
	Replans        Phrase = "Spark plans again, with what it has measured."
	ReplansAlike   Phrase = "Spark plans again with what it has measured, and chooses the same algorithms."
	Regroups       Phrase = `An AQEShuffleRead reads {{count .reducers "partition"}} with {{count .tasks "task"}}.`
	Becomes        Phrase = "{{.old}} becomes {{.new}}."
	HandlesSkew    Phrase = "{{.join}} now splits its skewed partitions."
	AreNew         Phrase = `{{.operators}} {{word .n "is" "are"}} new.`
	AreGone        Phrase = "The plan no longer needs {{.operators}}."
	KeysFlow       Phrase = `The filtered side of the join has {{count .n "value"}} of {{.column}}. {{word .n "It goes" "They go"}} to the scan of {{.table}} before that reads anything.`

	QueryDone      Phrase = "The query is done."
	QueryYields    Phrase = `The query is done, with {{count .n "row"}}.`
	SubqueryDone   Phrase = "The subquery is done."
	SubqueryYields Phrase = `The subquery is done, with {{count .n "row"}}.`
	RanAsPlanned   Phrase = "It ran as first planned."
	RanOtherwise   Phrase = `Adaptive execution added or changed {{count .n "operator"}} of the initial plan.`
)
