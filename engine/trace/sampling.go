package trace

// RangeSamplingStarted opens a RangePartitioner's search for bounds. The sketch
// job follows, then RangeSketched, perhaps a second job, and RangeBoundsChosen.
type RangeSamplingStarted struct {
	Call int
	// RDD is the input, with InputPartitions partitions; Partitions are wanted.
	RDD, InputPartitions, Partitions int
	// SampleSize is min(KeysPerPartition · Partitions, 10⁶), and ReservoirSize
	// is ⌈3 · SampleSize / InputPartitions⌉.
	KeysPerPartition int
	SampleSize       float64
	ReservoirSize    int
}

// RangeSketched is the sketch job's result, and what the driver made of it.
type RangeSketched struct {
	Total int
	// Fraction is min(SampleSize / Total, 1).
	Fraction   float64
	Reservoirs []Reservoir
}

// Reservoir is one input partition's sample.
type Reservoir struct {
	Partition int
	// Count is how many keys the partition has, and Kept how many the reservoir holds.
	Count, Kept int
	// Imbalanced is Fraction · Count > ReservoirSize. Otherwise each kept key weighs Weight.
	Imbalanced bool
	Weight     float64
	// Filled is the reservoir before any draw, Draws the first draws, and Final
	// the reservoir after all. Only the first DetailedTasks partitions have
	// them, each cut at FocusedRecords.
	Filled, Final []string
	Draws         []Draw
	// Replacements counts the draws that took a slot, listed or not.
	Replacements int
}

// Draw decides about the key at Position l, counting from 1: it takes Slot
// ⌊Random · l⌋ if the reservoir has such a slot, and is dropped otherwise.
type Draw struct {
	Position int
	Key      string
	Random   float64
	Slot     int
	Kept     bool
}

// RangeBoundsChosen closes a RangePartitioner's search.
type RangeBoundsChosen struct {
	// Resampled counts the keys from the second job, which weigh ResampledWeight each.
	Resampled       int
	ResampledWeight float64
	// Candidates are in key order. Of a long list only some are given: every
	// bound, and an even spread of the rest.
	Candidates        []Candidate
	CandidateCount    int
	TotalWeight, Step float64
	Bounds            []string
}

// Candidate is one sampled key on the walk that picks the bounds.
type Candidate struct {
	Index int
	Key   string
	// Cumulative includes its own Weight. Target is what it had to reach.
	Weight, Cumulative, Target float64
	// Bound marks a chosen key, and Duplicate one that reached the target but equals the last bound.
	Bound, Duplicate bool
}

// SortSampled is how PySpark's sortByKey found its bounds, after its count job and sample job.
type SortSampled struct {
	Call            int
	RDD, Partitions int
	Total           int
	// Fraction is min(20 · Partitions / Total, 1).
	Fraction float64
	// Sample is sorted, and cut at FocusedRecords. Bound j is its key at Positions[j].
	Sample    Sample
	Positions []int
	Bounds    []string
}

func (RangeSamplingStarted) event() {}
func (RangeSketched) event()        {}
func (RangeBoundsChosen) event()    {}
func (SortSampled) event()          {}
