// Package ancestry follows a record through a run: back to the records that it
// was made from, and on to those made from it.
//
//	recorder.go  keeps every record that the run's tasks produce
//	links.go     which parent records are behind each, by the RDD's kind of ancestry
//	follow.go    the walk in both directions
//	joins.go     which of a key's records are behind each of a join's
//
// Keeping every record is costly, so it happens only in a run with such a focus.
package ancestry

import (
	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// NoSource is the source of a record that no parent handed on in the same task.
var NoSource = trace.RecordRef{Ordinal: -1}

// Recorder keeps the first computation of each partition.
type Recorder struct {
	datasets map[int]*dataset
	// reducers holds the reducer of each record that a mapper wrote.
	reducers map[*rdd.ShuffleDependency]map[int][]int
}

type dataset struct {
	*rdd.RDD
	// dependencies are those that it was computed by; a checkpoint may replace them later.
	dependencies []rdd.Dependency
	partitions   []*Partition
}

// Partition is one partition's records.
type Partition struct {
	records []value.Value
	sources []trace.RecordRef
}

// NewRecorder returns an empty Recorder.
func NewRecorder() *Recorder {
	return &Recorder{datasets: map[int]*dataset{}, reducers: map[*rdd.ShuffleDependency]map[int][]int{}}
}

// Partition returns the place for a partition's records.
func (r *Recorder) Partition(of *rdd.RDD, index int) *Partition {
	d := r.datasets[of.ID]
	if d == nil {
		d = &dataset{RDD: of, dependencies: of.Dependencies, partitions: make([]*Partition, of.Partitions)}
		r.datasets[of.ID] = d
	}
	if d.partitions[index] == nil {
		d.partitions[index] = &Partition{}
	}
	return d.partitions[index]
}

// Routed notes where a mapper sent each of its records.
func (r *Recorder) Routed(shuffle *rdd.ShuffleDependency, mapper int, reducers []int) {
	if r.reducers[shuffle] == nil {
		r.reducers[shuffle] = map[int][]int{}
	}
	r.reducers[shuffle][mapper] = reducers
}

// Len is how many records the partition has so far.
func (p *Partition) Len() int {
	if p == nil {
		return 0
	}
	return len(p.records)
}

// Add appends a record. Its source is the record that a parent handed on last.
func (p *Partition) Add(record value.Value, source trace.RecordRef) {
	p.records, p.sources = append(p.records, value.Copy(record)), append(p.sources, source)
}

func (r *Recorder) has(ref trace.RecordRef) bool {
	d := r.datasets[ref.RDD]
	return d != nil && 0 <= ref.Partition && ref.Partition < len(d.partitions) &&
		0 <= ref.Ordinal && ref.Ordinal < d.partitions[ref.Partition].Len()
}

func (r *Recorder) record(ref trace.RecordRef) value.Value {
	return r.datasets[ref.RDD].partitions[ref.Partition].records[ref.Ordinal]
}

// refs lists the records of a partition.
func (r *Recorder) refs(of *rdd.RDD, partition int) []trace.RecordRef {
	d := r.datasets[of.ID]
	if d == nil {
		return nil
	}
	return value.Tabulated(d.partitions[partition].Len(), func(ordinal int) trace.RecordRef {
		return trace.RecordRef{RDD: of.ID, Partition: partition, Ordinal: ordinal}
	})
}
