package trace

import "shufflescope/engine/workspace"

// FaultStruck says that the workspace's fault number Index has happened, and what it destroyed.
type FaultStruck struct {
	Index      int
	Fault      workspace.Fault
	MapOutputs []MapOutput
	Cached     []CachedPartition
}

// FaultDropped says that a fault is stale: its moment never came, or its target was not there.
type FaultDropped struct {
	Index         int
	Fault         workspace.Fault
	MomentReached bool
}

// MapOutputsForgotten follows a fetch failure: the driver distrusts every map
// output of the executor that could not deliver.
type MapOutputsForgotten struct {
	Executor   int
	MapOutputs []MapOutput
}

// CachedPartition names a cached block.
type CachedPartition struct {
	RDD, Partition, Executor int
}

func (FaultStruck) event()         {}
func (FaultDropped) event()        {}
func (MapOutputsForgotten) event() {}
