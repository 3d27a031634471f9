package analyzer

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/functions"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

const groupingID = "spark_grouping_id"

// Aggregate computes items for each group.
func (a *Analyzer) Aggregate(at ast.At, child logical.Plan, grouping *ast.Grouping, items []ast.Expr) logical.Plan {
	defer at.Blame()
	s := a.over(child)
	written := grouping.Keys
	if a.inSQL {
		written = value.Mapped(written, func(key ast.Expr) ast.Expr { return s.itemMeantBy(key, items) })
	}
	keys := value.Mapped(written, s.resolve)
	if grouping.Sets != nil {
		return s.groupingSets(at, child, written, keys, grouping.Sets, items)
	}
	columns, generators := s.items(items)
	for _, column := range columns {
		if grouping.All && !expr.Contains[*expr.Aggregate](column) && !expr.Foldable(expr.Unalias(column)) {
			keys = append(keys, expr.Unalias(column))
		}
	}
	child, keys, columns = inTimeWindows(at, child, keys, columns)
	return a.aggregateAndGenerate(at, child, keys, columns, generators)
}

// aggregateAndGenerate computes the argument of explode(collect_list(x)) with the other aggregates, and explodes it afterwards.
func (a *Analyzer) aggregateAndGenerate(at ast.At, child logical.Plan, keys []expr.Expr, columns []expr.Named, generators []*logical.Generate) logical.Plan {
	if generators == nil {
		return a.aggregate(at, child, keys, columns)
	}
	before := slices.Clone(columns)
	for _, generate := range generators {
		before = slices.DeleteFunc(before, func(column expr.Named) bool { return readsAny(column, generate.Generated) })
		generate.Generator = expr.MapChildren(generate.Generator, func(arg expr.Expr) expr.Expr { return expr.ColumnFor(&before, arg, "_gen_input") })
	}
	p := a.aggregate(at, child, keys, before)
	for _, generate := range generators {
		generate.Child, p = p, generate
	}
	return project(at, p, expr.AsNamed(expr.Attributes(columns)))
}

func (s *scope) aggregateItems(items []ast.Expr) []expr.Named {
	columns, generators := s.items(items)
	if generators != nil {
		panic(misplaced("an aggregate", generators[0].Generator))
	}
	return columns
}

// itemMeantBy follows GROUP BY 1 and GROUP BY alias to the item.
func (s *scope) itemMeantBy(key ast.Expr, items []ast.Expr) ast.Expr {
	if position, ok := ordinal("GROUP", key, len(items)); ok {
		return items[position]
	}
	if name, ok := key.(*ast.Name); ok && len(name.Parts) == 1 && s.find(name) == nil {
		names := value.Mapped(items, func(item ast.Expr) types.Field { return types.Field{Name: givenName(item)} })
		if i := s.rules.FieldIndex(names, name.Parts[0]); i >= 0 {
			return items[i]
		}
	}
	return key
}

// ordinal reads a whole number as a position in a list, counted from 1.
func ordinal(clause string, e ast.Expr, count int) (position int, ok bool) {
	literal, ok := e.(*ast.Literal)
	if !ok || literal.DataType != types.Integer {
		return 0, false
	}
	position = int(literal.Value.(int64))
	if position < 1 || position > count {
		panic(literal.Mark(ast.Invalid(clause+"_BY_POS_OUT_OF_RANGE", "There is no item %d in the select list, which has %d.", position, count)))
	}
	return position - 1, true
}

func (a *Analyzer) aggregate(at ast.At, child logical.Plan, keys []expr.Expr, columns []expr.Named) logical.Plan {
	rowByRow("GROUP BY", keys...)
	child = supplied(child, expr.References(slices.Concat(keys, expr.List(columns))...))
	for i, key := range keys {
		child, keys[i] = computedBelow(at, child, key, func(e expr.Expr) bool { return !expr.Deterministic(e) })
		if keys[i] != key {
			columns = expr.WithKeys(columns, []expr.Expr{key}, keys[i:i+1])
		}
	}
	return withWindows(at, columns, func(columns []expr.Named) logical.Plan {
		input := child.Output()
		for _, column := range columns {
			checkGrouped(column, keys, input)
		}
		return &logical.Aggregate{Unary: origin(at).Over(child), Keys: keys, Columns: columns}
	})
}

func checkGrouped(e expr.Expr, keys []expr.Expr, input []*expr.Attribute) {
	expr.Replace(e, func(node expr.Expr) expr.Expr {
		if _, ok := node.(*expr.Aggregate); ok || slices.ContainsFunc(keys, expr.EqualTo(node)) {
			rowByRow("an aggregate function", node.Children()...)
			return node
		}
		if column, ok := node.(*expr.Attribute); ok && expr.ReadsOnly(column, input) {
			if len(keys) == 0 {
				panic(ast.Invalid("MISSING_GROUP_BY", "`%s` has a value for each row, but the aggregate beside it has one for all rows.", column.Name).
					WithHint("Group by `{{.name}}`, or compute the aggregate over a window.", "name", column.Name))
			}
			panic(ungrouped(column))
		}
		if problem := misplaced("an aggregate", node); problem != nil {
			panic(problem)
		}
		return nil
	})
}

func ungrouped(column *expr.Attribute) *value.Exception {
	return ast.Invalid("MISSING_AGGREGATION", "`%s` is neither a key of the grouping nor inside an aggregate function.", column.Name).
		WithHint("Group by it too, or take first({{.name}}) if any of the group's values will do.", "name", column.Name)
}

// groupingSets copies each row once for every set, with NULL for the keys outside the set.
func (s *scope) groupingSets(at ast.At, child logical.Plan, written []ast.Expr, all []expr.Expr, sets [][]int, items []ast.Expr) logical.Plan {
	var keys []expr.Expr
	var computed []expr.Named
	for i, key := range all {
		if !slices.ContainsFunc(keys, expr.EqualTo(key)) {
			name := named(written[i], key).ToAttribute().Name
			keys, computed = append(keys, key), append(computed, expr.NewAlias(key, name))
			s.groupingKeys = append(s.groupingKeys, expr.NewAttribute(name, key.Type(), true))
		}
	}
	rowByRow("GROUP BY", keys...)
	s.groupingKeys = append(s.groupingKeys, expr.NewAttribute(groupingID, types.Long, false))
	input := child.Output()
	expand := &logical.Expand{
		Unary: origin(at).Over(project(at, child, append(expr.AsNamed(input), computed...))), Columns: slices.Concat(input, s.groupingKeys),
	}
	ids := map[int64]bool{}
	for _, set := range sets {
		projection, id := expr.List(input), int64(0)
		for i, key := range keys {
			if id <<= 1; slices.ContainsFunc(set, func(member int) bool { return expr.Equal(all[member], key) }) {
				projection = append(projection, computed[i].ToAttribute())
			} else {
				projection, id = append(projection, expr.NewLiteral(nil, key.Type())), id|1
			}
		}
		expand.Projections = append(expand.Projections, append(projection, expr.NewLiteral(id, types.Long)))
		ids[id] = true
	}
	if len(ids) < len(sets) {
		// A set that is named twice gives its groups twice, so its copies must stay apart.
		expand.Columns = append(expand.Columns, expr.NewAttribute("_gen_grouping_pos", types.Integer, false))
		for i := range sets {
			expand.Projections[i] = append(expand.Projections[i], expr.NewLiteral(int64(i), types.Integer))
		}
	}
	return s.aggregate(at, expand, expr.List(expand.Columns[len(input):]), expr.WithKeys(s.aggregateItems(items), keys, expr.List(s.groupingKeys)))
}

// groupingKeysOf returns an aggregate's keys up to its grouping id, or none if it has no grouping sets.
func groupingKeysOf(aggregate *logical.Aggregate) []expr.Expr {
	return aggregate.Keys[:1+slices.IndexFunc(aggregate.Keys, func(key expr.Expr) bool { return expr.Name(key) == groupingID })]
}

// grouping resolves grouping(key) and grouping_id(), which read bits of the grouping id.
func (s *scope) grouping(c *ast.Call) expr.Expr {
	if s.groupingKeys == nil {
		panic(ast.Invalid("UNSUPPORTED_GROUPING_EXPRESSION", "%s needs a rollup, a cube or grouping sets.", c.Name))
	}
	last := len(s.groupingKeys) - 1
	if c.Name == "grouping_id" {
		return functions.GroupingBits(c.Name+"("+expr.Join(s.arguments(c))+")", s.groupingKeys[last], -1)
	}
	name := expr.Join(s.arguments(c))
	position := types.FieldIndex(expr.Schema(s.groupingKeys[:last]), name)
	if position < 0 {
		panic(ast.Invalid("GROUPING_COLUMN_MISMATCH", "grouping takes one of the keys [%s].", listed(s.groupingKeys[:last])))
	}
	return functions.GroupingBits("grouping("+name+")", s.groupingKeys[last], last-1-position)
}

// Deduplicate keeps one row for each value of keys.
func Deduplicate(at ast.At, child logical.Plan, keys []*expr.Attribute) logical.Plan {
	columns := value.Mapped(child.Output(), func(column *expr.Attribute) expr.Named {
		if expr.IndexOf(keys, column.ID) >= 0 {
			return column
		}
		return column.DefinedAs(functions.Build("first", column))
	})
	if len(keys) == 0 {
		return &logical.Limit{Unary: origin(at).Over(child), Count: 1}
	}
	return &logical.Aggregate{Unary: origin(at).Over(child), Keys: expr.List(keys), Columns: columns, Deduplicates: true}
}
