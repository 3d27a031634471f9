package trace

// JoinRan shows one join at work on real rows. It comes just before QueryEnded.
type JoinRan struct {
	Query int
	Node  string
	Span  Span
	PlanJoin
	LeftColumns, RightColumns []string
	// Left, Right and Output are the totals over all tasks.
	Left, Right, Output Measured
	Tasks               int
	// InPlace marks the sides of a sort-merge or shuffled hash join that needed no shuffle for it.
	InPlace [2]bool
	// Task is one of them: the first that found a match, if any did.
	Task JoinTask
	// Costs says what each strategy would move for these inputs.
	Costs []JoinCost
}

// JoinTask is a stretch of one task's work: its beginning, or else its first match.
type JoinTask struct {
	Partition int
	// Left and Right are up to DetailedRecords rows of each side, in the order
	// that the algorithm takes them, out of LeftCount and RightCount.
	Left, Right           []JoinRow
	LeftCount, RightCount int
	// Moves are its steps, as far as they concern the listed rows.
	Moves []JoinMove
}

// JoinRow is one input row.
type JoinRow struct {
	Key   string
	Cells []string
	// Arrived is its place among the listed rows before a sort-merge join's sort.
	Arrived int
}

// JoinMove is one step of a join algorithm. Left and Right index the task's rows, or are -1.
type JoinMove struct {
	Kind        JoinMoveKind
	Left, Right int
	// Output is the cells of the row that the step yields, if it yields one.
	Output []string
}

// JoinMoveKind is a kind of step.
type JoinMoveKind string

const (
	JoinBuild     JoinMoveKind = "build"     // the row enters the hash table
	JoinMatch     JoinMoveKind = "match"     // the two rows match
	JoinReject    JoinMoveKind = "reject"    // the two rows meet, but fail the condition
	JoinUnmatched JoinMoveKind = "unmatched" // the row has no partner: its probe found nothing, or its cursor moves on
)

// JoinCost is what a strategy would move, modelled from the measured inputs.
type JoinCost struct {
	Strategy JoinStrategy
	// Possible is false if the join's type or condition rules the strategy out.
	Possible bool
	Build    Side
	// BroadcastBytes is one copy; each executor gets one.
	ShuffledBytes, BroadcastBytes int64
	SortedRows                    int64
	// HeldRows is the rows kept in hash tables or buffers, and Comparisons the probes, merge steps or pairs tried.
	HeldRows    int64
	Comparisons float64
}

// PartitionsPruned says which of a table's partitions a scan reads. It comes before the scan's job.
type PartitionsPruned struct {
	Query int
	// Node is the scan.
	Node  string
	Span  Span
	Table string
	// StaticFilter is the condition on partition columns that the query itself holds.
	StaticFilter string
	Dynamic      []PruningKeys
	// Partitions lists the first FocusedRecords of Total.
	Partitions       []TablePartition
	Total, Read      int
	Bytes, BytesRead int64
}

// PruningKeys is the keys that flow from a join's filtered side to a scan.
type PruningKeys struct {
	// From is the top node of the join's filtered side.
	From   string
	Column string
	Keys   Sample
	// FromBroadcast is false if a subquery of its own found the keys.
	FromBroadcast bool
}

// TablePartition is one folder of a partitioned table.
type TablePartition struct {
	// Name is like day=3.
	Name  string
	Rows  int
	Bytes int64
	Fate  PartitionFate
}

// PartitionFate is whether a table partition is read.
type PartitionFate string

const (
	PartitionRead     PartitionFate = "read"
	PrunedStatically  PartitionFate = "pruned-statically"
	PrunedDynamically PartitionFate = "pruned-dynamically"
)

func (JoinRan) event()          {}
func (PartitionsPruned) event() {}
