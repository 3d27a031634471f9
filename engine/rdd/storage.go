package rdd

import (
	"slices"

	"shufflescope/engine/memory"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// storage is what is to be kept of an RDD.
type storage struct {
	// level describes how its partitions are cached, and is empty if they are not.
	level      string
	checkpoint checkpointKind
	// visited is set after its first job. A checkpoint asked for later than that never happens.
	visited, checkpointed bool
}

// LocalCheckpointClass is the class of the RDD that replaces a locally checkpointed RDD's parents.
const LocalCheckpointClass = "LocalCheckpointRDD"

type checkpointKind int

const (
	noCheckpoint checkpointKind = iota
	localCheckpoint
	reliableCheckpoint
)

// Persist marks the RDD for caching. Nothing is stored until a task computes a partition.
func (r *RDD) Persist(level string) {
	r.storage.level = level
	r.context.Emit(trace.StorageChanged{RDD: r.ID, Cached: true})
}

// Unpersist drops the mark and the blocks.
func (r *RDD) Unpersist() {
	r.storage.level = ""
	r.context.Scheduler.DropCached(r)
	r.context.Emit(trace.StorageChanged{RDD: r.ID})
}

// Cached reports whether the RDD is marked for caching.
func (r *RDD) Cached() bool { return r.storage.level != "" }

// Level says where and how its partitions are cached.
func (r *RDD) Level() memory.Level { return memory.LevelOf(r.storage.level) }

// Checkpointed reports whether a checkpoint has replaced its lineage.
func (r *RDD) Checkpointed() bool { return r.storage.checkpointed }

// Checkpoint has the RDD written to reliable storage after its next job, and its lineage forgotten. A loop's lineage
// grows with every round, and so would the cost of recovering from it.
func (r *RDD) Checkpoint() { r.storage.checkpoint = reliableCheckpoint }

// LocalCheckpoint forgets the lineage too, but trusts the executors' caches.
func (r *RDD) LocalCheckpoint() {
	r.storage.checkpoint = localCheckpoint
	r.Persist("Disk Memory Deserialized 1x Replicated")
}

// writeCheckpoints carries out the checkpoints nearest to the RDD of a job that has just ended.
func (r *RDD) writeCheckpoints() {
	if r.storage.visited {
		return
	}
	r.storage.visited = true
	switch r.storage.checkpoint {
	case reliableCheckpoint:
		files := r.Run(trace.ForCheckpoint, func(_ Task, records Records) value.Value { return slices.Collect(records) })
		r.cutLineage("ReliableCheckpointRDD", func(_ Task, partition int) Records { return Copies(files[partition].([]value.Value)) })
	case localCheckpoint:
		cached := r.context.Scheduler.CachedPartitions(r)
		missing := slices.DeleteFunc(Indexes(0, r.Partitions), func(partition int) bool {
			_, found := slices.BinarySearch(cached, partition)
			return found
		})
		if len(missing) > 0 {
			r.context.RunJob(Job{RDD: r, Partitions: missing, Task: CountRecords, Reason: trace.ForCheckpoint})
		}
		r.cutLineage(LocalCheckpointClass, func(_ Task, partition int) Records {
			panic(value.Errorf("RuntimeError", "Checkpoint block rdd_%d_%d not found", r.SparkID, partition).
				WithHint("localCheckpoint forgets the lineage, so a lost or unpersisted block cannot be recomputed. Use checkpoint or cache instead."))
		})
	default:
		for _, dependency := range r.Dependencies {
			dependency.Parent().writeCheckpoints()
		}
	}
}

func (r *RDD) cutLineage(class string, read func(Task, int) Records) {
	checkpoint := r.context.New(Definition{
		Class: class, Operator: "checkpoint", Partitions: r.Partitions, Compute: read, Show: r.Show, Unpack: r.Unpack,
	})
	r.Dependencies = []Dependency{OneToOne(checkpoint, trace.Checkpointed)}
	r.Compute, r.storage.checkpointed = readParents(r.Dependencies), true
	r.context.Emit(trace.LineageCut{RDD: r.ID, Dependency: r.Dependencies[0].describe(r)})
}
