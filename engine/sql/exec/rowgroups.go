package exec

import (
	"slices"
	"strings"
	"time"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// skipRowGroups returns, for each Parquet file, the middles of the row groups that may hold a row that passes
// the scan's filters. Spark's tasks find that out from the footers. A file that is not listed is read whole.
func (r *Run) skipRowGroups(n *physical.Node, scan *physical.FileSourceScan, files []*logical.File) map[*logical.File][]int64 {
	filters := value.Mapped(scan.Pushed(), r.withConstantsLast)
	if len(filters) == 0 || !conf.ParquetFilterPushdown.In(r.Conf) {
		return nil
	}
	// Spark adds isnotnull to most filters, so those come last as a reason.
	isInferred := func(condition expr.Expr) bool { _, is := expr.Is(condition, "isnotnull"); return is }
	asked := slices.DeleteFunc(slices.Clone(filters), isInferred)
	filters = append(slices.Clip(asked), value.Kept(filters, isInferred)...)

	event := trace.RowGroupsSkipped{Node: n.ID, Span: n.Span, Table: scan.Of.Table.Label(), Filter: strings.Join(value.Mapped(filters[:max(1, len(asked))], expr.Expr.String), " AND "), Files: len(files)}
	kept := map[*logical.File][]int64{}
	for number, file := range files {
		groups, judged := judgeFile(file, filters)
		for i, group := range judged {
			group.File, group.FileNumber, group.Index = file.Path, number, i
			if event.Add(group); group.Fate == trace.RowGroupRead {
				kept[file] = append(kept[file], groups[i].Middle)
			} else if kept[file] == nil {
				kept[file] = []int64{}
			}
		}
	}
	if event.Read.Groups < event.All.Groups || len(asked) > 0 && event.All.Groups > 0 {
		r.Driver.Skipped(event)
	}
	return kept
}

// withConstantsLast has each comparison begin with its column, and puts each subquery's value in its place.
func (r *Run) withConstantsLast(condition expr.Expr) expr.Expr {
	return expr.TransformUp(condition, func(e expr.Expr) expr.Expr {
		if subquery, ok := e.(*expr.ScalarSubquery); ok {
			return expr.NewLiteral(r.scalars[subquery.ID], e.Type())
		}
		if call, ok := e.(*expr.Call); ok && expr.Mirrored[call.Name] != "" && expr.Foldable(call.Args[0]) {
			return expr.Comparison(call.Args[1], expr.Mirrored[call.Name], call.Args[0])
		}
		return e
	})
}

// judgeFile returns nothing for a file that cannot be read, which is left to fail its task.
func judgeFile(file *logical.File, filters []expr.Expr) (groups []logical.RowGroup, judged []trace.RowGroup) {
	if file.RowGroups == nil {
		return nil, nil
	}
	defer value.IgnoreException()
	groups = file.RowGroups()
	return groups, value.Mapped(groups, func(group logical.RowGroup) trace.RowGroup {
		told := trace.RowGroup{Rows: group.Rows, Bytes: group.Bytes, Evidence: judge(group, filters[0], false)}
		for _, filter := range filters[1:] {
			if told.Fate == trace.RowGroupRead {
				told.Evidence = either(told.Evidence, judge(group, filter, false))
			}
		}
		return told
	})
}

// either rules a row group out if one of the two does.
func either(first, second trace.Evidence) trace.Evidence {
	if first.Fate == trace.RowGroupRead && second.Fate != trace.RowGroupRead {
		return second
	}
	return first
}

// both rules a row group out only if the two do.
func both(first, second trace.Evidence) trace.Evidence {
	if first.Fate != trace.RowGroupRead && (second.Fate == trace.RowGroupRead || second.Fate == trace.NotInDictionary) {
		return second
	}
	return first
}

var opposites = map[string]string{
	"and": "or", "or": "and", "isnull": "isnotnull", "isnotnull": "isnull", "<": ">=", "<=": ">", ">": "<=", ">=": "<", "=": "!=", "<=>": "!=", "in": "!=",
}

// judge tells whether a row group can hold a row for which a pushed condition is true or, if it is negated, false.
func judge(group logical.RowGroup, condition expr.Expr, negated bool) trace.Evidence {
	operator, column, constants := "=", condition, []any{true}
	if call, ok := condition.(*expr.Call); ok && physical.IsSourceFilter(call.Name) {
		operator, column, constants = call.Name, call.Args[0], nil
		for _, arg := range call.Args[1:] {
			if literal, ok := arg.(*expr.Literal); ok {
				constants = append(constants, literal.Value)
			}
		}
	}
	if operator == "not" {
		return judge(group, column, !negated)
	}
	if negated {
		operator = opposites[operator]
	}
	switch operator {
	case "and":
		return either(judge(group, column, negated), judge(group, condition.(*expr.Call).Args[1], negated))
	case "or":
		return both(judge(group, column, negated), judge(group, condition.(*expr.Call).Args[1], negated))
	}

	found := trace.Evidence{Fate: trace.RowGroupRead, Column: column.String()}
	known := group.Range(pathOf(column), column.Type())
	if known == nil {
		return found
	}
	if found.AllNull = known.AllNull; known.Least != nil {
		found.Bounds = &[2]string{types.ShownText(known.Least, column.Type(), time.UTC), types.ShownText(known.Greatest, column.Type(), time.UTC)}
	}
	if operator != "" && !slices.Contains(constants, nil) {
		found.Fate = fateOf(known, operator, constants)
	}
	return found
}

// pathOf names a column, and the fields within it that lead to e.
func pathOf(e expr.Expr) []string {
	if whole, name, ok := expr.FieldOf(e); ok {
		return append(pathOf(whole), name)
	}
	return []string{e.String()}
}

func fateOf(known *logical.ColumnRange, operator string, constants []any) trace.RowGroupFate {
	switch {
	case operator == "isnull" && known.NoNull:
		return trace.HasNoNull
	case operator == "isnull" || operator == "!=" && !known.NoNull:
		return trace.RowGroupRead
	case known.AllNull:
		return trace.HasOnlyNulls
	case operator == "isnotnull":
		return trace.RowGroupRead
	case known.Least != nil && !mayHold(known.Least, known.Greatest, operator, constants):
		return trace.OutOfBounds
	case known.Dictionary != nil && !slices.ContainsFunc(known.Dictionary(), func(v any) bool { return holds(v, operator, constants) }):
		return trace.NotInDictionary
	}
	return trace.RowGroupRead
}

func holds(v any, operator string, constants []any) bool {
	text, isText := v.(string)
	switch {
	case isText && operator == "endswith":
		return strings.HasSuffix(text, constants[0].(string))
	case isText && operator == "contains":
		return strings.Contains(text, constants[0].(string))
	}
	return mayHold(v, v, operator, constants)
}

// mayHold reports whether a comparison can be true of a value between two bounds.
func mayHold(least, greatest any, operator string, constants []any) bool {
	low, high := types.Compare(least, constants[0]), types.Compare(greatest, constants[0])
	isBetween := func(v any) bool { return types.Compare(least, v) <= 0 && types.Compare(v, greatest) <= 0 }
	switch operator {
	case "<":
		return low < 0
	case "<=":
		return low <= 0
	case ">":
		return high > 0
	case ">=":
		return high >= 0
	case "=", "<=>", "in":
		return slices.ContainsFunc(constants, isBetween)
	case "!=":
		return types.Compare(least, greatest) != 0 || !slices.ContainsFunc(constants, isBetween)
	case "startswith":
		text, isText := least.(string)
		return !isText || high >= 0 && (low <= 0 || strings.HasPrefix(text, constants[0].(string)))
	}
	return true
}
