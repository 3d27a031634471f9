package workspace

// FaultKind says what breaks.
type FaultKind string

const (
	// LoseCachedPartition drops the cached block of RDD and Partition.
	LoseCachedPartition FaultKind = "lose-cached-partition"
	// LoseMapOutput deletes the file that map task Partition wrote for Shuffle.
	LoseMapOutput FaultKind = "lose-map-output"
	// LoseExecutor drops all that Executor holds; an empty one takes its place.
	LoseExecutor FaultKind = "lose-executor"
	// FailTask makes the next attempt at the task that At names fail.
	FailTask FaultKind = "fail-task"
)

var faultKinds = []FaultKind{LoseCachedPartition, LoseMapOutput, LoseExecutor, FailTask}

// Fault is something that breaks at a moment of the run. Its kind says which
// of the other fields count.
type Fault struct {
	Kind      FaultKind `json:"kind"`
	At        Moment    `json:"at"`
	RDD       int       `json:"rdd,omitempty"`
	Shuffle   int       `json:"shuffle,omitempty"`
	Partition int       `json:"partition,omitempty"`
	Executor  int       `json:"executor,omitempty"`
}

// Moment is the instant just before something first starts: the job, or with
// LastRDD the job's stage that ends in that RDD, or with Task too that stage's
// task for that partition.
type Moment struct {
	Job     int  `json:"job"`
	LastRDD *int `json:"lastRdd,omitempty"`
	Task    *int `json:"task,omitempty"`
}
