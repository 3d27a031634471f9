package physical

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Range counts, with a share of the numbers in each task.
type Range struct {
	Of     *logical.Range
	Slices int
}

func (r *Range) Source() logical.Plan { return r.Of }
func (r *Range) Line(Speller) string {
	return fmt.Sprintf("Range (%d, %d, step=%d, splits=%d)", r.Of.Start, r.Of.End, r.Of.Step, r.Slices)
}

// LocalTableScan hands out rows that the driver holds.
type LocalTableScan struct{ Of *logical.LocalRelation }

func (l *LocalTableScan) Source() logical.Plan { return l.Of }
func (l *LocalTableScan) Line(spell Speller) string {
	if len(l.Of.Rows) == 0 {
		return "LocalTableScan <empty>, " + bracket(spell, l.Of.Columns)
	}
	return "LocalTableScan " + bracket(spell, l.Of.Columns)
}

// RDDScan reads an RDD of rows.
type RDDScan struct{ Of *logical.LogicalRDD }

func (r *RDDScan) Source() logical.Plan      { return r.Of }
func (r *RDDScan) Line(spell Speller) string { return "Scan ExistingRDD" + tight(spell, r.Of.Columns) }

// UnionLoop runs a recursive query round by round.
type UnionLoop struct{ Of *logical.UnionLoop }

func (u *UnionLoop) Source() logical.Plan { return u.Of }
func (u *UnionLoop) Line(Speller) string  { return u.Of.String() }

// OneRowRelation yields one row without columns.
type OneRowRelation struct{}

func (*OneRowRelation) Line(Speller) string { return "Scan OneRowRelation[]" }

// EmptyRelation stands for operators that a re-plan found to have no rows.
type EmptyRelation struct{}

func (*EmptyRelation) Line(Speller) string { return "EmptyRelation" }

// Cache is the rows of a cached DataFrame.
type Cache struct {
	// Level is the storage level as Python prints it.
	Level string
	// Plan is how the rows are computed. It is set once a query has needed it.
	Plan *Node
	// Adaptive is whether that plan runs stage by stage, and Final what it has then become.
	Adaptive bool
	Final    *Node
	// RDD is set once the stages before the last have run.
	RDD *rdd.RDD
	// Loaded is what the rows came to, once every partition is stored.
	Loaded *stats.Stats
}

// settled is the plan that places the rows, or nil while adaptive execution may still change it.
func (c *Cache) settled() *Node {
	if c.Adaptive {
		return c.Final
	}
	return c.Plan
}

// InMemoryRelation is the logical leaf that takes the place of a cached plan.
type InMemoryRelation struct {
	logical.Leaf
	*Cache
	// Expected is the estimate for the plan that it stands for.
	Expected stats.Stats
}

// Stats implements stats.Known.
func (r *InMemoryRelation) Stats() stats.Stats {
	if r.Loaded != nil {
		return *r.Loaded
	}
	return r.Expected
}

// Identity implements logical.Identified.
func (r *InMemoryRelation) Identity() string { return fmt.Sprintf("cache %p", r.Cache) }
func (r *InMemoryRelation) String() string {
	level := strings.NewReplacer("x replicated", " replicas", " ", ", ").Replace(strings.ToLower(r.Level))
	return "InMemoryRelation " + bracket(Plain, r.Columns) + ", StorageLevel(" + strings.Replace(level, ", serialized", "", 1) + ")"
}

// InMemoryTableScan reads some columns of a cache. Spark uses Filters only to skip whole batches.
type InMemoryTableScan struct {
	Of      *InMemoryRelation
	Columns []*expr.Attribute
	Filters []expr.Expr
}

func (s *InMemoryTableScan) Source() logical.Plan { return s.Of }
func (s *InMemoryTableScan) Line(spell Speller) string {
	return "InMemoryTableScan" + ifAny(" ", spell, s.Columns) + ifAny(", ", spell, s.Filters)
}

// FileSourceScan reads some columns from the files of those partitions that pass its PartitionFilters.
type FileSourceScan struct {
	// Batched is whether Spark would read the files a batch of columns at a time.
	Batched bool
	Of      *logical.Relation
	// Columns are the data columns needed, then all the partition columns. A nested one may have lost fields.
	Columns          []*expr.Attribute
	PartitionFilters []expr.Expr
	// DataFilters are checked by a Filter above.
	DataFilters []expr.Expr
	Pruning     []Pruning
	Buckets     BucketRead
}

// Pruning is a partition filter whose values come from the other side of a join.
type Pruning struct {
	logical.DynamicPruning
	Way PruningWay
}

// PruningJoin finds the join whose keys prune a scan, and its filtered input. They are nil if a re-plan has removed the join.
func (n *Node) PruningJoin(source *logical.PruningSource) (join *Join, filtered *Node) {
	for n := range n.Deep() {
		if join := As[Join](n); join != nil && n.Link == source.Join.ID {
			if source.FilteredIsLeft {
				return join, n.Children[0]
			}
			return join, n.Children[1]
		}
	}
	return nil, nil
}

// PruningWay is how a Pruning gets its keys.
type PruningWay int

const (
	Undecided PruningWay = iota
	FromBroadcast
	FromSubquery
	NotAtAll
)

func (s *FileSourceScan) Source() logical.Plan { return s.Of }

// PartitionConditions spells the static and the dynamic partition filters.
func (s *FileSourceScan) PartitionConditions(spell Speller) string {
	conditions := Spelled(spell, s.PartitionFilters)
	for _, pruning := range s.Pruning {
		if pruning.Way == NotAtAll {
			conditions = append(conditions, "dynamicpruningexpression(true)")
		} else {
			// The whole condition is spelled, so that a fingerprint tells scans apart by their keys.
			spell(&pruning.DynamicPruning)
			conditions = append(conditions, "dynamicpruningexpression("+spell(pruning.Key)+" IN dynamicpruning)")
		}
	}
	return "[" + strings.Join(conditions, ", ") + "]"
}

// ReadSchema is the columns that are read from the files themselves.
func (s *FileSourceScan) ReadSchema() *types.Type {
	return types.StructOf(expr.Schema(s.Columns[:len(s.Columns)-len(s.Of.Table.PartitionColumns)])...)
}

// Stored is the type that one of the Columns has in the table.
func (s *FileSourceScan) Stored(column *expr.Attribute) *types.Type {
	return s.Of.Columns[expr.IndexOf(s.Of.Columns, column.ID)].DataType
}

// FileIndex is who lists the files. For a partitioned table it is the catalog, until a filter has picked some partitions.
func (s *FileSourceScan) FileIndex() string {
	if table := s.Of.Table; table.Name != "" && len(table.PartitionColumns) > 0 && len(s.PartitionFilters) == 0 {
		return "CatalogFileIndex"
	}
	return "InMemoryFileIndex"
}

var formatNames = map[string]string{"parquet": "Parquet", "csv": "CSV", "json": "JSON", "text": "Text"}

func (s *FileSourceScan) Line(spell Speller) string {
	table := s.Of.Table
	bucketed, selected := s.BucketDetails()
	return fmt.Sprintf("FileScan %s %s%s Batched: %t%s, DataFilters: %s, Format: %s, Location: %s(1 paths)[file:%s], PartitionFilters: %s, PushedFilters: %s, ReadSchema: %s%s",
		table.Format, table.QualifiedName(), tight(spell, s.Columns), s.Batched, further(bucketed), bracket(spell, s.DataFilters),
		formatNames[table.Format], s.FileIndex(), table.Path, s.PartitionConditions(spell), s.PushedFilters(), s.ReadSchema(), further(selected))
}

func further(detail string) string {
	if detail == "" {
		return ""
	}
	return ", " + detail
}

// Pushed returns the data filters that are simple enough to hand to a file format.
func (s *FileSourceScan) Pushed() []expr.Expr {
	return value.Kept(s.DataFilters, func(condition expr.Expr) bool { return s.asSourceFilter(condition) != "" })
}

// PushedFilters spells them.
func (s *FileSourceScan) PushedFilters() string {
	return "[" + strings.Join(value.Mapped(s.Pushed(), s.asSourceFilter), ", ") + "]"
}

// IsSourceFilter reports whether a file format knows an operator.
func IsSourceFilter(name string) bool { return sourceFilters[name] != "" }

var sourceFilters = map[string]string{
	"=": "EqualTo", "<=>": "EqualNullSafe", "<": "LessThan", "<=": "LessThanOrEqual", ">": "GreaterThan", ">=": "GreaterThanOrEqual",
	"isnull": "IsNull", "isnotnull": "IsNotNull", "in": "In", "and": "And", "or": "Or", "not": "Not",
	"startswith": "StringStartsWith", "endswith": "StringEndsWith", "contains": "StringContains",
}

// canFilterBy is true of a column, and in Parquet of a field that lies in no array.
func (s *FileSourceScan) canFilterBy(e expr.Expr) bool {
	if whole, _, ok := expr.FieldOf(e); ok {
		return s.Of.Table.Format == "parquet" && whole.Type().Kind == types.StructKind && s.canFilterBy(whole)
	}
	_, isColumn := e.(*expr.Attribute)
	return isColumn
}

func (s *FileSourceScan) asSourceFilter(condition expr.Expr) string {
	if column, ok := condition.(*expr.Attribute); ok {
		return "EqualTo(" + column.Name + ",true)"
	}
	call, ok := condition.(*expr.Call)
	if !ok || sourceFilters[call.Name] == "" {
		return ""
	}
	if _, constantFirst := call.Args[0].(*expr.Literal); constantFirst && expr.Mirrored[call.Name] != "" && !expr.Foldable(call) {
		return s.asSourceFilter(expr.Comparison(call.Args[1], expr.Mirrored[call.Name], call.Args[0]))
	}
	args := make([]string, len(call.Args))
	for i, arg := range call.Args {
		_, isSubquery := arg.(*expr.ScalarSubquery)
		_, isLiteral := arg.(*expr.Literal)
		if call.Name == "and" || call.Name == "or" || call.Name == "not" {
			args[i] = s.asSourceFilter(arg)
		} else if i == 0 && s.canFilterBy(arg) || i > 0 && isLiteral {
			args[i] = asJavaValue(arg)
		} else if i > 0 && isSubquery {
			args[i] = "ScalarSubquery"
		}
	}
	switch {
	case slices.Contains(args, ""):
		return ""
	case call.Name == "in":
		return "In(" + args[0] + ", [" + strings.Join(args[1:], ",") + "])"
	}
	return sourceFilters[call.Name] + "(" + strings.Join(args, ",") + ")"
}

// asJavaValue spells what a source filter holds. A timestamp is Java's by then, and knows nothing of the session's zone.
func asJavaValue(e expr.Expr) string {
	literal, ok := e.(*expr.Literal)
	if !ok || !literal.DataType.IsTimestamp() || literal.Value == nil {
		return e.String()
	}
	moment := literal.Value.(types.Micros).Time().UTC()
	layout := "2006-01-02T15:04:05.000000"
	switch nanos := moment.Nanosecond(); {
	case literal.DataType == types.Timestamp && nanos == 0:
		layout = "2006-01-02 15:04:05.0"
	case literal.DataType == types.Timestamp:
		layout = "2006-01-02 15:04:05.999999"
	case nanos == 0 && moment.Second() == 0:
		layout = "2006-01-02T15:04"
	case nanos == 0:
		layout = "2006-01-02T15:04:05"
	case nanos%1e6 == 0:
		layout = "2006-01-02T15:04:05.000"
	}
	return moment.Format(layout)
}
