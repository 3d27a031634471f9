package wording

import "shufflescope/engine/trace"

// For closeup/plans/rowgroups.go.
const (
	RowGroupsTab        Phrase = "Row groups"
	RowGroupsTitle      Phrase = "Which row groups of {{.table}} are read"
	RowGroupsStored     Phrase = `The scan has {{count .n "row group"}} in {{count .files "Parquet file"}}. A file's footer can tell each column's least and greatest value in each row group.`
	RowGroupsSkipped    Phrase = `The filter {{.filter}} is pushed into the scan, which skips {{number .skipped}} of {{count .n "row group"}}: no row there can pass it.`
	SkippedByDictionary Phrase = `For {{number .n}} of them that takes the column's dictionary, the list of its values.`
	NoRowGroupSkipped   Phrase = "The filter {{.filter}} is pushed into the scan, but rules no row group out. Data that is sorted by the filtered column skips best."
	RowGroupsBetween    Phrase = "{{number .n}} more in between"
	PushedFilter        Phrase = "The pushed filter"
	ColumnBounds        Phrase = "{{.column}}: {{.least}} to {{.greatest}}"
	OnlyNulls           Phrase = "{{.column}}: all NULL"
	NoBounds            Phrase = "{{.column}}: no usable bounds"
	AllRowGroups        Phrase = `{{count .n "row group"}}`
	RowGroupTip         Phrase = `Row group {{.index}}: {{count .n "row"}}, {{.size}}`
)

// RowGroupFates stand beside each row group.
var RowGroupFates = map[trace.RowGroupFate]Phrase{
	trace.RowGroupRead:    "read",
	trace.OutOfBounds:     "out of range",
	trace.NotInDictionary: "not in dictionary",
	trace.HasOnlyNulls:    "has no value",
	trace.HasNoNull:       "has no NULL",
}
