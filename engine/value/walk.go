package value

// maxNesting bounds the walk through a value, which may contain itself.
const maxNesting = 1000

func deeper(depth int) int {
	if Yield(); depth >= maxNesting {
		panic(OverLimit("a value is nested more than {{.maxNesting}} deep, which is the limit", "maxNesting", maxNesting))
	}
	return depth + 1
}

// maxVisits bounds one comparison or hash, since parts that are shared are visited as often as they appear.
const maxVisits = 50_000_000

// walk is how far a comparison or a hash has gone into a value.
type walk struct {
	depth  int
	visits *int
}

func newWalk() walk { return walk{visits: new(int)} }

func (w walk) deeper() walk {
	if *w.visits++; *w.visits > maxVisits {
		panic(OverLimit("a value has more than {{.maxVisits}} parts, which is the limit", "maxVisits", maxVisits))
	}
	return walk{deeper(w.depth), w.visits}
}
