package stats

import (
	"math"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// PartitionColumns returns the columns of a relation that are stored in its folders' names.
func PartitionColumns(r *logical.Relation) []*expr.Attribute {
	return r.Columns[len(r.Table.DataColumns):]
}

// IsPartitionFilter reports whether a condition can be decided from a folder's name alone.
func IsPartitionFilter(condition expr.Expr, r *logical.Relation) bool {
	return !expr.Any(func(call *expr.Call) bool { return call.Python || call.Nondeterministic }, condition) &&
		expr.Contains[*expr.Attribute](condition) && expr.ReadsOnly(condition, PartitionColumns(r))
}

// filterInput is what a filter reads. The catalog lists only those of a table's partitions that pass it.
func (e *Estimator) filterInput(f *logical.Filter) Stats {
	relation, ok := f.Child.(*logical.Relation)
	if !ok || relation.Table.Name == "" {
		return e.Of(f.Child)
	}
	return e.ofTable(relation, expr.And(slices.DeleteFunc(expr.Conjuncts(f.Condition), func(condition expr.Expr) bool {
		return !IsPartitionFilter(condition, relation) ||
			expr.Contains[*expr.ScalarSubquery](condition) || expr.Contains[*logical.DynamicPruning](condition)
	})...))
}

// Scanned is the bytes that each leaf of a plan reads. Under a filter on its
// partitions, a table's files have been listed, and so its size is known.
func (e *Estimator) Scanned(plan logical.Plan) map[logical.Plan]float64 {
	scanned := map[logical.Plan]float64{}
	for p := range logical.Walk(plan) {
		if f, ok := p.(*logical.Filter); ok && len(f.Child.Children()) == 0 {
			scanned[f.Child] = e.filterInput(f).Bytes
		} else if _, known := scanned[p]; !known && len(p.Children()) == 0 {
			scanned[p] = e.Of(p).Bytes
		}
	}
	return scanned
}

// ofTable believes the catalog's statistics, however old, before the files themselves.
func (e *Estimator) ofTable(r *logical.Relation, partitionFilter expr.Expr) Stats {
	remembered := r.Table.Stats
	switch {
	case remembered != nil && remembered.RowCount >= 0 && conf.CBO.In(e.conf):
		return ofRows(r, float64(remembered.RowCount), columnsOf(r))
	case partitionFilter != nil:
	case remembered != nil:
		return sized(float64(remembered.SizeInBytes))
	case r.Table.Name != "" && len(r.Table.PartitionColumns) > 0:
		return e.unknown()
	}
	passes, bytes := expr.CompileCondition(partitionFilter, PartitionColumns(r), &expr.Env{}), 0.0
	for _, file := range r.Table.Files {
		if passes(file.Partition) {
			bytes += float64(file.Size)
		}
	}
	return sized(math.Floor(bytes * conf.FileCompressionFactor.In(e.conf)))
}

func columnsOf(r *logical.Relation) map[expr.ID]Column {
	columns := map[expr.ID]Column{}
	for i, field := range r.Table.Schema() {
		if found, ok := r.Table.Stats.Columns[field.Name]; ok {
			column := Column{Distinct: float64(found.DistinctCount), Nulls: float64(found.NullCount), AverageLength: float64(found.AverageLength)}
			column.Min, column.Ranged = number(found.Min)
			column.Max, _ = number(found.Max)
			columns[r.Columns[i].ID] = column
		}
	}
	return columns
}

// Analyze is ANALYZE TABLE … COMPUTE STATISTICS, for the named columns too. Distinct values are estimated, by Spark's sketch.
func Analyze(table *logical.Table, columns []string) *logical.Stats {
	schema := table.Schema()
	tallies := map[int]*tally{}
	for _, name := range columns {
		i := types.FieldIndex(schema, name)
		sketch := functions.Build("approx_count_distinct", expr.NewAttribute(name, schema[i].Type, true)).(*expr.Aggregate)
		tallies[i] = &tally{sketch: sketch, seen: sketch.NewBuffer()}
	}
	found := &logical.Stats{SizeInBytes: table.Size(), Columns: map[string]logical.ColumnStats{}}
	for _, file := range table.Files {
		for row := range file.Read(nil, 0, file.Size) {
			found.RowCount++
			row = slices.Concat(row, file.Partition)
			for i, t := range tallies {
				t.add(row[i], schema[i].Type)
			}
		}
	}
	for i, t := range tallies {
		t.DistinctCount, t.AverageLength = min(t.sketch.Result(t.seen).(int64), found.RowCount-t.NullCount), int64(schema[i].Type.DefaultSize())
		if values := found.RowCount - t.NullCount; values > 0 {
			t.AverageLength = (t.length + values - 1) / values
		}
		found.Columns[schema[i].Name] = t.ColumnStats
	}
	return found
}

type tally struct {
	logical.ColumnStats
	sketch *expr.Aggregate
	seen   types.Row
	length int64
}

func (t *tally) add(v any, of *types.Type) {
	length := int64(of.DefaultSize())
	switch v := v.(type) {
	case nil:
		t.NullCount++
		return
	case string:
		length = int64(len([]rune(v)))
	case value.Bytes:
		length = int64(len(v))
	default:
		if t.Min == nil || types.Compare(v, t.Min) < 0 {
			t.Min = v
		}
		if types.Compare(v, t.Max) > 0 {
			t.Max = v
		}
	}
	t.sketch.Update(t.seen, []any{v})
	t.length, t.MaxLength = t.length+length, max(t.MaxLength, length)
}
