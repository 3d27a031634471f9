package scheduler

import (
	"cmp"
	"maps"
	"slices"

	"shufflescope/engine/rdd"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// shuffleFiles is the mapper × reducer matrix of one shuffle. It outlives the
// job that wrote it, which is why a later job can skip the map stage.
type shuffleFiles struct {
	shuffle *rdd.ShuffleDependency
	// outputs has one file for each mapper, or nil before it has run.
	outputs []*mapOutput
	// writtenBy is the job that last wrote a file.
	writtenBy int

	// columns lists each reducer's blocks by ascending mapper. It is made for the first fetch.
	columns [][]*block
	// records counts those in all the columns.
	records int
	// forgotten counts the files that the driver has given up.
	forgotten int
}

// mapOutput is the file that one map task left on its executor.
type mapOutput struct {
	trace.MapOutput
	// blocks are the non-empty ones, by ascending reducer.
	blocks []*block
	// ifHashed is set for a sort, and has the blocks that hashing would have made.
	ifHashed []rdd.BlockSize
	// A deleted file is gone without the driver's knowledge; a forgotten one the driver has given up.
	deleted, forgotten bool
}

// block is what one mapper wrote for one reducer.
type block struct {
	rdd.BlockSize
	file *mapOutput
	rdd.Block
}

func (s *Scheduler) filesOf(shuffle *rdd.ShuffleDependency) *shuffleFiles {
	if s.shuffles[shuffle] == nil {
		s.shuffles[shuffle] = &shuffleFiles{shuffle: shuffle, outputs: make([]*mapOutput, shuffle.RDD.Partitions)}
	}
	return s.shuffles[shuffle]
}

// allFiles lists the shuffles that any job has needed, in order of creation.
func (s *Scheduler) allFiles() []*shuffleFiles {
	return slices.SortedFunc(maps.Values(s.shuffles), func(a, b *shuffleFiles) int { return cmp.Compare(a.shuffle.ID, b.shuffle.ID) })
}

// missing lists the mappers for which the driver knows no file.
func (f *shuffleFiles) missing() (mappers []int) {
	for mapper, output := range f.outputs {
		if output == nil || output.forgotten {
			mappers = append(mappers, mapper)
		}
	}
	return mappers
}

func (f *shuffleFiles) hasLosses() bool { return f.forgotten > 0 }

func (f *shuffleFiles) wasLost(mapper int) bool {
	return f.outputs[mapper] != nil && f.outputs[mapper].forgotten
}

func (f *shuffleFiles) register(output *mapOutput, job int) {
	if f.wasLost(output.Mapper) {
		f.forgotten--
	}
	f.outputs[output.Mapper], f.writtenBy, f.columns = output, job, nil
}

func (f *shuffleFiles) column(reducer int) []*block {
	f.arrange()
	return f.columns[reducer]
}

func (f *shuffleFiles) arrange() {
	if f.columns == nil {
		f.columns, f.records = make([][]*block, f.shuffle.Partitioner.NumPartitions()), 0
		for _, output := range f.outputs {
			for _, b := range output.blocks {
				f.columns[b.Reducer], f.records = append(f.columns[b.Reducer], b), f.records+b.Records
			}
		}
	}
}

func (f *shuffleFiles) sizes() rdd.MapOutputSizes {
	return rdd.MapOutputSizes{Blocks: value.Mapped(f.outputs, func(output *mapOutput) []rdd.BlockSize {
		return value.Mapped(output.blocks, func(b *block) rdd.BlockSize { return b.BlockSize })
	})}
}

// forgetMapOutputs gives up every file on an executor, of every shuffle.
func (s *Scheduler) forgetMapOutputs(executor int) (forgotten []trace.MapOutput) {
	for _, files := range s.allFiles() {
		forgotten = append(forgotten, files.forget(func(output *mapOutput) bool { return output.Executor == executor })...)
	}
	return forgotten
}

func (f *shuffleFiles) forget(chosen func(*mapOutput) bool) (forgotten []trace.MapOutput) {
	for _, output := range f.outputs {
		if output != nil && !output.forgotten && chosen(output) {
			output.forgotten = true
			f.forgotten++
			forgotten = append(forgotten, output.MapOutput)
		}
	}
	return forgotten
}
