package physical

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// BucketRead is how a scan reads a bucketed table.
type BucketRead struct {
	// Tasks is 0 if the files are packed into tasks by size, for the reason that Unused gives. Otherwise task i reads the buckets that leave the remainder i.
	Tasks  int
	Unused Unbucketed
	// Wanted marks the buckets that could hold rows which pass the filter. It is nil if all could.
	Wanted []bool
	// Sorted is set if the planner may count on the order in which the table was written.
	Sorted bool
}

// Unbucketed is why a scan has no task for each bucket, in the words of explain().
type Unbucketed string

const (
	BucketingOff    Unbucketed = "disabled by configuration"
	BucketsUnread   Unbucketed = "bucket column(s) not read"
	BucketsNeedless Unbucketed = "disabled by query planner"
)

// Reads is false for a file of a bucket that the filter rules out.
func (b BucketRead) Reads(file *logical.File) bool {
	if b.Wanted == nil {
		return true
	}
	bucket, named := file.Bucket()
	return !named || bucket < len(b.Wanted) && b.Wanted[bucket]
}

// BucketsRead counts the buckets that the filter leaves.
func (s *FileSourceScan) BucketsRead() int {
	return s.Of.Table.Buckets.Count - value.CountOf(s.Buckets.Wanted, false)
}

// ColumnsNamed returns the columns of some names, as far as the first that the scan does not read.
func (s *FileSourceScan) ColumnsNamed(names []string) (columns []*expr.Attribute) {
	for _, name := range names {
		column := s.Of.Columns[slices.IndexFunc(s.Of.Table.DataColumns, func(f types.Field) bool { return f.Name == name })]
		if !expr.ReadsOnly(column, s.Columns) {
			break
		}
		columns = append(columns, column)
	}
	return columns
}

func (s *FileSourceScan) partitioning() Partitioning {
	if s.Buckets.Tasks == 0 {
		return Partitioning{Scheme: Unknown}
	}
	return Partitioning{Scheme: Hashed, Keys: KeysOf(s.ColumnsNamed(s.Of.Table.Buckets.Columns)), Count: s.Buckets.Tasks}
}

func (s *FileSourceScan) ordering() []Key {
	if !s.Buckets.Sorted || s.Buckets.Tasks != s.Of.Table.Buckets.Count {
		return nil
	}
	return KeysOf(s.ColumnsNamed(s.Of.Table.Buckets.SortedBy))
}

// BucketDetails returns what explain() says of the buckets: after Batched, and at the end. Either may be empty.
func (s *FileSourceScan) BucketDetails() (bucketed, selected string) {
	count := s.Of.Table.Buckets.Count
	switch {
	case count == 0:
		return "", ""
	case s.Buckets.Tasks == 0:
		return "Bucketed: false (" + string(s.Buckets.Unused) + ")", ""
	}
	selected = fmt.Sprintf("SelectedBucketsCount: %d out of %d", s.BucketsRead(), count)
	if s.Buckets.Tasks < count {
		selected += fmt.Sprintf(" (Coalesced to %d)", s.Buckets.Tasks)
	}
	return "Bucketed: true", selected
}
