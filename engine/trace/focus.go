package trace

// Focus asks a run for detail. It changes nothing else: no id, random draw or accumulator.
type Focus struct {
	// Record and Key each ask for one RecordsFollowed. Key is a key's repr.
	Record *RecordRef `json:"record,omitempty"`
	Key    string     `json:"key,omitempty"`
	// Task gives that task's TaskEnded full detail, in its blocks too.
	Task *TaskRef `json:"task,omitempty"`
	// Frame has that DataFrame computed as soon as it is made, in a query of its own. This alone shifts the ids that follow.
	Frame *int `json:"frame,omitempty"`
	// Evaluate asks for an RDDEvaluated for each RDD that a call returned, and for its ancestors.
	Evaluate bool `json:"evaluate,omitempty"`
	// Tables asks for a TablesListed.
	Tables bool `json:"tables,omitempty"`
}

// TaskRef names a task by its job, its stage's last RDD and its partition.
type TaskRef struct {
	Job       int `json:"job"`
	LastRDD   int `json:"lastRdd"`
	Partition int `json:"partition"`
}

// RecordsFollowed answers a Record or Key focus, just before RunEnded.
type RecordsFollowed struct {
	// Trail has an entry for each RDD that holds any of the records, parents
	// first. It is empty if the run computed no such record.
	Trail []TrailStop
}

// TrailStop is the followed records within one RDD.
type TrailStop struct {
	RDD int
	// Begins is set if none of them comes from another followed record.
	Begins bool
	// Count and Partitions cover them all. Records lists up to FocusedRecords, spread over the partitions.
	Count      int
	Partitions []int
	Records    []FollowedRecord
}

// FollowedRecord is an ancestor or descendant of the record in focus, or has the key in focus.
type FollowedRecord struct {
	RecordRef
	Record   string
	Relation Relation
	// From are its parents among the listed records.
	From []RecordRef
}

// Relation is how a record relates to the focus.
type Relation string

const (
	Ancestor   Relation = "ancestor"
	Itself     Relation = "itself"
	Descendant Relation = "descendant"
	SameKey    Relation = "same-key"
)

// Ancestry is how an RDD's records come from those of its parents.
type Ancestry string

const (
	FromRecord    Ancestry = "record"    // each from one record, as in map and flatMap
	Filtered      Ancestry = "filtered"  // each is a parent's record that passed a test
	Moved         Ancestry = "moved"     // each is a parent's record, in another place
	FromKey       Ancestry = "key"       // each from all records with its key
	FromPair      Ancestry = "pair"      // each pairs one record of each parent
	FromPartition Ancestry = "partition" // all that is known, as in mapPartitions
)

// RDDEvaluated is an RDD's content, computed after the program has ended.
type RDDEvaluated struct {
	RDD   int
	Sizes []int
	// Records holds every record uncut if Complete, which is when there are at
	// most FocusedRecords; otherwise the first few of the first partitions.
	Records  [][]string
	Complete bool
	// Failure is set if it cannot be computed.
	Failure *Failure
}

// TablesListed answers a focus on the tables, just before RunEnded. It has the views too.
type TablesListed struct{ Tables []Table }

// Table is a name that SQL can read from.
type Table struct {
	Name    string        `json:"name"`
	Columns []TableColumn `json:"columns"`
}

// TableColumn has its type as SQL spells it.
type TableColumn struct {
	Name string `json:"name"`
	Type string `json:"type"`
}

func (TablesListed) event()    {}
func (RecordsFollowed) event() {}
func (RDDEvaluated) event()    {}
