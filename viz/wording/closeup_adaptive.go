package wording

import (
	"shufflescope/engine/trace"
)

// For closeup/plans/coalesce.go and packing.go.
const (
	CoalesceTitle      Phrase = "Coalescing reducers into tasks"
	Target             Phrase = "target"
	CoalesceAfterSplit Phrase = `The split pieces stay tasks of their own, so {{count .before "task"}} become {{number .after}}.`
	TaskNoun           Phrase = "task"
	ReducerNoun        Phrase = "reducer"
	SizeTip            Phrase = "Reducer {{.reducer}}: {{.size}}"
	ReducersHeading    Phrase = `{{count .n "reducer"}}`
	ReducersSomeEmpty  Phrase = `{{count .n "reducer"}}, {{number .empty}} empty`
	TasksHeading       Phrase = "Tasks, and the reducers they read"
	TasksDrop          Phrase = `{{number .before}} → {{count .after "task"}}`
	TasksHidden        Phrase = `{{count .n "more task"}} {{word .n "is" "are"}} not drawn.`
	CoalesceOpening    Phrase = `As planned, each of the {{count .n "reducer"}} would be a task. Their sizes are now known, so Spark packs neighbours into tasks of up to {{.target}}.`
	TargetRule         Phrase = "The target is the advisory size ({{.advisory}}) or an even share ({{.total}} ÷ {{number .tasks}}) if that is less, and at least the minimum ({{.least}})."
	TargetUnshared     Phrase = "The target is the advisory size ({{.advisory}}) or the total ({{.total}}) if that is less, and at least the minimum ({{.least}})."
	SizesSummed        Phrase = `Sizes are summed over the {{count .n "shuffle"}} that each task reads.`
	DriverSizes        Phrase = "Sizes here are bytes written, as the driver rounds them. The plan shows data size, before any compression."
	PackFirst          Phrase = "Reducer {{.reducer}}, with {{.size}}, starts a task."
	PackedTip          Phrase = "Task {{.task}} reads reducers {{.reducers}}: {{.size}}"
)

// PackMoves tell what became of a reducer, given its size and the open task's size with it.
var PackMoves = map[trace.PackMove]Phrase{
	trace.PackFits:      "Reducer {{.reducer}} adds {{.size}}. That makes {{.sum}}, within the target, so it joins the open task.",
	trace.PackOpens:     "Reducer {{.reducer}}'s {{.size}} would make {{.sum}}, over the target. The open task is closed, and this reducer starts the next.",
	trace.PackFoldsBack: "Reducer {{.reducer}}'s {{.size}} would make {{.sum}}, over the target. But the open task is under the minimum size, so it joins the one before, and this reducer starts afresh.",
	trace.PackOverfills: "Reducer {{.reducer}}'s {{.size}} makes {{.sum}}, over the target. It joins all the same, because the open task is under the minimum size.",
	trace.PackSplit:     "Reducer {{.reducer}}, with {{.size}}, has been split for skew. Its pieces stay tasks of their own.",
}

// For closeup/plans/skew.go and pieces.go.
const (
	SkewTitle        Phrase = "Skew in the join's partitions"
	RebalanceTitle   Phrase = "Rebalancing large partitions"
	SideHeading      Phrase = "{{.side}} side: {{.reducers}}"
	Threshold        Phrase = "threshold"
	TimesMedian      Phrase = "{{.factor}} × median"
	SkewOpening      Phrase = `{{count .n "partition"}} {{word .n "is" "are"}} skewed, by passing both lines: {{.factor}} × the median of {{.median}}, and the threshold of {{.threshold}}.`
	RebalanceOpening Phrase = `{{count .n "partition"}} {{word .n "is" "are"}} over the target of {{.target}}.`
	BlocksOf         Phrase = "Partition {{.reducer}}, by the mapper that wrote it"
	BlocksCaption    Phrase = `Partition {{.reducer}} is not one file but a block from each of {{count .n "mapper"}}. It can be cut between blocks without reading a row.`
	MapperName       Phrase = "mapper {{.n}}"
	MapperTip        Phrase = "Mapper {{.n}}: {{.size}}"
	MappersTip       Phrase = "The blocks of mappers {{.range}}"
	PieceTask        Phrase = "task"
	OtherPartition   Phrase = "{{.side}} side, partition {{.reducer}}: {{.size}}"
	OtherCopied      Phrase = `Any piece may hold any of the keys, so the {{.side}} side's partition {{.reducer}}, {{.size}}, is read whole by each of the {{count .n "task"}}.`
	BothSplit        Phrase = `The {{.side}} side's partition is skewed too. Each of its {{count .others "piece"}} must meet each of these {{number .pieces}}, which makes {{count .n "task"}}.`
)

// For closeup/plans/local.go.
const (
	LocalReadTitle Phrase = "Reading a shuffle locally"
	ReadByColumn   Phrase = "As planned, each task would fetch a column: one reducer's block from every mapper, mostly over the network."
	RemoteTaskKey  Phrase = `as planned: {{count .n "task"}}, each reading from every mapper`
	LocalTaskKey   Phrase = `now: {{count .n "task"}}, reading along the mappers' files`
	GridCorner     Phrase = `This is a corner of {{count .mappers "mapper"}} × {{count .reducers "reducer"}}.`
)

// For closeup/plans/saving.go.
const (
	SavingTitle   Phrase = "The stage, before and after"
	WithoutRule   Phrase = `Before: {{count .n "task"}}, {{.time}}`
	WithRule      Phrase = `After: {{count .n "task"}}, {{.time}}`
	SlotsAxis     Phrase = "slots"
	SavingBefore  Phrase = `Without this rule, the stage would run {{count .n "task"}} and take {{.time}} of modelled time.`
	SavingAfter   Phrase = `From {{count .before "task"}} to {{number .after}}: the stage's modelled time drops from {{.slow}} to {{.fast}}.`
	SavingNothing Phrase = `From {{count .before "task"}} to {{number .after}}: the modelled time goes from {{.slow}} to {{.fast}}. Spark goes by bytes, not by time, and here that gains nothing.`
	SavingModel   Phrase = "Modelled with one operator, and every block remote."
)
