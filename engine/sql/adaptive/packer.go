package adaptive

import (
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/trace"
)

// packer packs neighbouring reducers into tasks of about Target bytes, and of at least MinSize if it can.
type packer struct {
	Target, MinSize int64
	// Moves says what became of each reducer so far.
	Moves []trace.PackMove
}

// Coalesce packs a group of shuffles that must keep the same boundaries. sizes
// is each reducer's size summed over them, and reads[s] the tasks of shuffle s
// so far. A reducer that already has several tasks is split for skew, and stays so.
func (p *packer) Coalesce(sizes []int64, reads [][]physical.Read) [][]physical.Read {
	packed := make([][]physical.Read, len(reads))
	packedUntil := 0
	packUpTo := func(until int) {
		for _, run := range p.pack(sizes, packedUntil, until) {
			for s := range packed {
				packed[s] = append(packed[s], run)
			}
		}
	}
	tasks := reads[0]
	for first := 0; first < len(tasks); {
		reducer, end := tasks[first].Reducers[0], first+1
		for end < len(tasks) && tasks[end].Reducers[0] == reducer {
			end++
		}
		if end-first > 1 {
			packUpTo(reducer)
			for s := range packed {
				packed[s] = append(packed[s], reads[s][first:end]...)
			}
			p.Moves = append(p.Moves, trace.PackSplit)
			packedUntil = reducer + 1
		}
		first = end
	}
	packUpTo(len(sizes))

	if len(packed[0]) == 0 {
		for s := range packed {
			packed[s] = []physical.Read{physical.WholeReducers(0, len(sizes))}
		}
	}
	return packed
}

// pack scans the reducers [from, until) once. Runs without a byte get no task.
func (p *packer) pack(sizes []int64, from, until int) (closed []physical.Read) {
	start, open, previous := from, int64(0), int64(0)
	for reducer := from; reducer < until; reducer++ {
		size, move := sizes[reducer], trace.PackFits
		switch {
		case reducer == start || open+size <= p.Target:
		case open >= p.MinSize:
			move = trace.PackOpens
			closed = append(closed, physical.WholeReducers(start, reducer))
			start, open, previous = reducer, 0, open
		case 0 < previous && previous < size:
			move = trace.PackFoldsBack
			closed[len(closed)-1].Reducers[1] = reducer
			start, open, previous = reducer, 0, previous+open
		default:
			move = trace.PackOverfills
		}
		open += size
		p.Moves = append(p.Moves, move)
	}
	switch {
	case open < p.MinSize && previous > 0:
		closed[len(closed)-1].Reducers[1] = until
	case open > 0:
		closed = append(closed, physical.WholeReducers(start, until))
	}
	return closed
}
