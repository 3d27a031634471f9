package planner

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// pruneFields has a scan read only those fields of its structs that the filter and the projection above it use. It
// returns what those must go through, since the fields that are left have moved up.
func (pl *Planner) pruneFields(n *physical.Node, r reading, conditions []expr.Expr) (retyped func(expr.Expr) expr.Expr) {
	narrowed := map[expr.ID]*types.Type{}
	scan, read := physical.As[physical.FileSourceScan](n), expr.List(r.source.Output())
	if r.project != nil {
		read = expr.List(r.project.Columns)
	}
	for i, column := range scan.Columns {
		if !hasStruct(column.DataType) {
			continue
		}
		used := usedOf(column.DataType, pathsInto(column, slices.Concat(read, conditions)))
		var v verdict.V
		switch format := scan.Of.Table.Format; {
		case used.Leaves() == column.DataType.Leaves() && format != "parquet":
			continue
		case used.Leaves() == column.DataType.Leaves():
			v = verdict.No(trace.UsedWhole)
		case format != "parquet":
			v = verdict.No(trace.StoredByRow).Text("format", format)
		case !conf.NestedPruning.In(pl.conf):
			v = verdict.Off(conf.NestedPruning)
		default:
			v = verdict.Yes(trace.FieldsUnused).Count("read", used.Leaves()).By(conf.NestedPruning.Entry).Flip(conf.NestedPruning.Entry, false)
			narrowed[column.ID], scan.Columns[i] = used, withType(column, used)
		}
		pl.log(v.Text("column", column.Name).Count("fields", column.DataType.Leaves()).Of(trace.RuleFieldPruning, n.ID, n.Span))
	}
	return func(e expr.Expr) expr.Expr {
		if len(narrowed) == 0 {
			return e
		}
		return expr.TransformUp(e, func(e expr.Expr) expr.Expr {
			if column, ok := e.(*expr.Attribute); ok && narrowed[column.ID] != nil {
				return withType(column, narrowed[column.ID])
			}
			if _, _, ok := expr.FieldOf(e); ok {
				return functions.BuildUnder(expr.SemanticsOf(pl.conf), "getitem", e.Children()...)
			}
			if args, ok := expr.Is(e, "getitem"); ok {
				return &expr.Call{Function: e.(*expr.Call).Function, Args: args, DataType: args[0].Type().Element}
			}
			return e
		})
	}
}

func withType(column *expr.Attribute, t *types.Type) *expr.Attribute {
	changed := *column
	changed.DataType = t
	return &changed
}

func hasStruct(t *types.Type) bool {
	return t.Kind == types.StructKind || t.Element != nil && hasStruct(t.Element)
}

// pathsInto lists the names on the way to each part of a column that is used. Testing a part for null needs none of its fields.
func pathsInto(column *expr.Attribute, expressions []expr.Expr) (paths [][]string) {
	var tested [][]string
	for _, e := range expressions {
		expr.Replace(e, func(e expr.Expr) expr.Expr {
			if call, ok := e.(*expr.Call); ok && (call.Name == "isnull" || call.Name == "isnotnull") {
				if path, ok := pathOf(call.Args[0], column); ok {
					tested = append(tested, path)
					return e
				}
			}
			if path, ok := pathOf(e, column); ok {
				paths = append(paths, path)
				return e
			}
			return nil
		})
	}
	return append(paths, value.Kept(tested, func(path []string) bool {
		return !slices.ContainsFunc(paths, func(used []string) bool { return len(used) >= len(path) && slices.Equal(used[:len(path)], path) })
	})...)
}

// pathOf passes through an element of an array or a map.
func pathOf(e expr.Expr, column *expr.Attribute) ([]string, bool) {
	if whole, name, ok := expr.FieldOf(e); ok {
		path, ok := pathOf(whole, column)
		return append(path, name), ok
	}
	if args, ok := expr.Is(e, "getitem"); ok && !expr.Any(func(read *expr.Attribute) bool { return read.ID == column.ID }, args[1]) {
		return pathOf(args[0], column)
	}
	return nil, expr.Equal(e, column)
}

// usedOf keeps the parts of a type that some paths lead to.
func usedOf(t *types.Type, paths [][]string) *types.Type {
	if len(paths) == 0 || slices.ContainsFunc(paths, func(path []string) bool { return len(path) == 0 }) {
		return t
	}
	used := *t
	if t.Kind != types.StructKind {
		used.Element = usedOf(t.Element, paths)
		return &used
	}
	used.Fields = nil
	for i, field := range t.Fields {
		var within [][]string
		for _, path := range paths {
			if field.Name == path[0] || types.FieldIndex(t.Fields, path[0]) == i && !slices.Contains(types.FieldNames(t.Fields), path[0]) {
				within = append(within, path[1:])
			}
		}
		if within != nil {
			field.Type = usedOf(field.Type, within)
			used.Fields = append(used.Fields, field)
		}
	}
	return &used
}
