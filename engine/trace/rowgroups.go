package trace

// RowGroupsSkipped says which row groups of its Parquet files a scan's filter rules out. It comes before the scan's job.
type RowGroupsSkipped struct {
	Query int
	// Node is the scan.
	Node  string
	Span  Span
	Table string
	// Filter is what was pushed into the files.
	Filter string
	Files  int
	// Groups lists the first ListedRowGroups of those that are read, and as many of those that are skipped.
	Groups    []RowGroup
	All, Read RowGroupTotal
	// ByDictionary counts those that only their dictionary rules out.
	ByDictionary int
}

// ListedRowGroups bounds each half of RowGroupsSkipped.Groups.
const ListedRowGroups = 12

// RowGroupTotal adds row groups up.
type RowGroupTotal struct {
	Groups      int
	Rows, Bytes int64
}

// RowGroup is a part of a Parquet file.
type RowGroup struct {
	File string
	// FileNumber counts the scan's files, and Index the file's row groups.
	FileNumber, Index int
	Rows, Bytes       int64
	Evidence
}

// Evidence is what a file tells of a filtered column in one row group, and what follows from it.
type Evidence struct {
	Fate   RowGroupFate
	Column string
	// Bounds are the least and the greatest value, if the filter can use them.
	Bounds  *[2]string
	AllNull bool
}

// RowGroupFate is whether a row group is read, or why not.
type RowGroupFate string

const (
	RowGroupRead    RowGroupFate = "read"
	OutOfBounds     RowGroupFate = "out-of-bounds"
	NotInDictionary RowGroupFate = "not-in-dictionary"
	HasOnlyNulls    RowGroupFate = "only-nulls"
	HasNoNull       RowGroupFate = "no-null"
)

// Add counts a row group, and lists it if there is room.
func (e *RowGroupsSkipped) Add(group RowGroup) {
	e.All.add(group)
	alike := e.All.Groups - e.Read.Groups
	switch group.Fate {
	case RowGroupRead:
		e.Read.add(group)
		alike = e.Read.Groups
	case NotInDictionary:
		e.ByDictionary++
	}
	if alike <= ListedRowGroups {
		e.Groups = append(e.Groups, group)
	}
}

func (t *RowGroupTotal) add(group RowGroup) {
	t.Groups, t.Rows, t.Bytes = t.Groups+1, t.Rows+group.Rows, t.Bytes+group.Bytes
}

func (RowGroupsSkipped) event() {}
