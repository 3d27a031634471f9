package wording

// For closeup/plans/travel.go.
const (
	SideName        Phrase = "{{.side}} side"
	Rows            Phrase = `{{count .n "row"}}`
	SideStays       Phrase = "{{.side}} side: stays in the partitions where it lies"
	JoinTask        Phrase = "task {{.n}}"
	APart           Phrase = "a part"
	ACopy           Phrase = "a copy"
	CollectLabel    Phrase = "collect"
	ShuffleLabel    Phrase = "shuffle by {{.keys}}"
	InPlaceLabel    Phrase = "already placed by {{.keys}}"
	ShuffleOneLabel Phrase = "shuffle of the {{.side}} side only"
	PairLabel       Phrase = "every pair of partitions"
	BothShuffled    Phrase = `Both sides are partitioned by the hash of {{.keys}}, so rows with equal keys meet in the same task. The join has {{count .n "task"}}.`
	SplitForSkew    Phrase = `Both sides are partitioned by the hash of {{.keys}}, but a skewed partition is split over tasks that each get all its partners. The join has {{count .n "task"}}.`
	PairedUp        Phrase = `Every partition of the left side is paired with every partition of the right, which makes {{count .n "task"}}.`
	Collected       Phrase = "A job of its own collects the {{.side}} side, {{.amount}}, on the driver."
	Broadcast       Phrase = `The driver sends a copy to each of the {{count .n "executor"}}. Every task now has all of it, so the {{.side}} side can be joined wherever it lies.`
)

// For closeup/plans/bench.go and captions.go.
const (
	TaskHas             Phrase = `Inside task {{.task}}, which has {{count .left "row"}} of the left side and {{number .right}} of the right.`
	RoleSorted          Phrase = "{{.side}}: sorted by key"
	RoleTable           Phrase = "{{.side}}: the hash table"
	RoleProbe           Phrase = "{{.side}}: probes the table"
	RoleInner           Phrase = "{{.side}}: the inner loop"
	RoleOuter           Phrase = "{{.side}}: the outer loop"
	ReadySorted         Phrase = "The task sorts both sides by key. Two cursors can then walk down them once, without a hash table."
	ReadyBroadcastTable Phrase = "Build: the {{.built}} side arrives as a hash table, by key. Probe: each {{.streamed}} row is looked up in it, with no sort."
	ReadyTable          Phrase = "Build: the task puts its {{.built}} rows in a hash table, which must fit in memory. Probe: each {{.streamed}} row is looked up in it, with no sort."
	ReadyLoop           Phrase = `There is no key to hash or sort by, so each {{.outer}} row is tried with every {{.inner}} row: up to {{count .n "pair"}} in this task.`
	CursorsMatch        Phrase = "Both cursors are at key {{.key}}, so the rows match."
	CursorMoves         Phrase = "Key {{.key}} has no partner on the other side, so the {{.side}} cursor moves on."
	ProbeFinds          Phrase = "The {{.side}} row looks up key {{.key}}, and finds a partner."
	ProbeMisses         Phrase = "The {{.side}} row looks up key {{.key}}, and finds no partner."
	NoPartner           Phrase = "The {{.side}} row ({{.cells}}) has found no partner."
	PairTaken           Phrase = "With no condition, every pair is a match."
	PairHolds           Phrase = "{{.condition}} holds for this pair, so the rows match."
	PairRejected        Phrase = "{{.condition}} does not hold for this pair."
	KeptAnyway          Phrase = "This {{.type}} join yields the row."
	MatchYieldsNothing  Phrase = "In this {{.type}} join, that yields no new row."
	OutputHeading       Phrase = "Output"
	JoinYields          Phrase = `And so on. The join's {{count .tasks "task"}} {{word .tasks "yields" "yield"}} {{count .n "row"}} in all.`
	InAll               Phrase = `{{count .n "row"}} in all`
)

// For closeup/plans/costs.go.
const (
	CostsTitle     Phrase = "What each strategy would move"
	Impossible     Phrase = "cannot run this join"
	Chosen         Phrase = "chosen"
	ShuffledKey    Phrase = "shuffled"
	BroadcastKey   Phrase = `copied whole to {{count .n "executor"}}`
	SortsRows      Phrase = `sorts {{count .n "row"}}`
	HoldsRows      Phrase = `holds {{count .n "row"}}`
	Compares       Phrase = `{{count .n "comparison"}}`
	CostsModel     Phrase = "Modelled from the inputs' data sizes, before compression, as if planned so at once."
	MovesLeast     Phrase = "For these inputs the {{.chosen}} moves {{.size}}, and no other strategy would move less."
	MovesMore      Phrase = "For these inputs the {{.chosen}} moves {{.size}}, where a {{.other}} would move {{.less}}."
	CostsUnseen    Phrase = "Spark goes by hints, rules and the sizes it knew, not by these costs."
	EveryPair      Phrase = "But that would try every pair of rows."
	ShuffledBefore Phrase = "The shuffles that ran before Spark switched to it come on top."
)

// For closeup/plans/pruning.go.
const (
	PruningTitle      Phrase = "Which partitions of {{.table}} are read"
	TableHas          Phrase = `Table {{.table}} is stored as {{count .n "folder"}}, each named by its partition columns' values. A folder can be ruled out by its name alone.`
	TableHeading      Phrase = `Table {{.table}}: {{count .n "partition"}}`
	OwnFilter         Phrase = "The query's own filter"
	KeysHeading       Phrase = "The filtered side's keys, for {{.column}}"
	PrunedStatically  Phrase = "Static pruning: {{.filter}} is about partition columns only, so folders that fail it are struck out before anything runs."
	KeysFromBroadcast Phrase = `The join's filtered side has run, and its broadcast holds {{count .n "key"}} for {{.column}}. They flow to the scan.`
	KeysFromSubquery  Phrase = `A subquery runs the join's filtered side, and finds {{count .n "key"}} for {{.column}}. They flow to the scan.`
	PrunedDynamically Phrase = `Dynamic pruning: a folder without one of those keys can match nothing. The scan reads {{number .read}} of {{count .n "partition"}}, and never opens the rest.`
	ScanReads         Phrase = `The scan reads {{number .read}} of {{count .n "partition"}}, and never opens the rest.`
	NothingPruned     Phrase = `Nothing rules a folder out, so the scan reads all {{count .n "partition"}} of {{.table}}.`
	WholeTable        Phrase = "whole table"
	ReadOf            Phrase = "read: {{number .read}} of {{number .n}}"
	FolderTip         Phrase = `{{.name}}: {{count .n "row"}}, {{.size}}`
)
