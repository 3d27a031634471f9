package logical

import (
	"regexp"
	"strconv"

	"shufflescope/engine/jvm"
	"shufflescope/engine/sql/types"
)

// Buckets is a shuffle whose result is kept: each file holds only rows whose Columns hash to one of Count buckets.
// The catalog remembers that, and the files do not, so they have no buckets when they are read by path.
type Buckets struct {
	// Count is 0 for a table without buckets.
	Count             int
	Columns, SortedBy []string
}

// Of returns the bucket of some values of the Columns. It is the reducer that a shuffle into Count would send them to.
func (b Buckets) Of(key types.Row, fields []types.Field) int {
	hash := int32(types.HashSeed)
	for i, v := range key {
		hash = types.Hash(v, fields[i].Type, hash)
	}
	return jvm.NonNegativeMod(int64(hash), b.Count)
}

var bucketInName = regexp.MustCompile(`_(\d{1,9})(?:\.[^/]*)?$`)

// Bucket reads a file's bucket from its name.
func (f *File) Bucket() (bucket int, named bool) {
	found := bucketInName.FindStringSubmatch(f.Path)
	if found == nil {
		return 0, false
	}
	bucket, err := strconv.Atoi(found[1])
	return bucket, err == nil
}
