package pyspark

// Persist marks the RDD for caching. Steps added before this still bypass the cache.
func (r *RDD) Persist(level string) {
	r.cached = true
	r.Fused().Persist(level)
}

// Unpersist drops the mark and the blocks.
func (r *RDD) Unpersist() {
	r.cached = false
	r.Fused().Unpersist()
}

// Cached reports whether the program has marked the RDD for caching.
func (r *RDD) Cached() bool { return r.cached }

// Checkpoint has the RDD written to reliable storage after its next job.
func (r *RDD) Checkpoint() {
	r.checkpointed = true
	r.Fused().Checkpoint()
}

// LocalCheckpoint does not end the pipeline, so later steps are fused right past it.
func (r *RDD) LocalCheckpoint() { r.Fused().LocalCheckpoint() }

// Checkpointed reports whether a checkpoint has replaced its lineage.
func (r *RDD) Checkpointed() bool { return r.Fused().Checkpointed() }

// DebugString is the JVM's, in which all pending steps are one PythonRDD.
func (r *RDD) DebugString() string { return r.Fused().DebugString() }
