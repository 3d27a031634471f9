package frames

import (
	"slices"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/value"
)

// arranging holds the transformations that order, move or pick whole rows.
var arranging = methods[*frame]{
	"orderBy": sorting(true), "sort": sorting(true), "sortWithinPartitions": sorting(false),
	"repartition": repartitioning(false), "repartitionByRange": repartitioning(true),
	"dropDuplicates": dropDuplicates, "drop_duplicates": dropDuplicates, "sample": sample, "sampleBy": sampleBy, "randomSplit": randomSplit,
	"distinct": func(f *frame, c *call) any { return c.Distinct(f.Plan, f.Plan.Output()) },
	"limit":    func(f *frame, c *call) any { return c.Limit(f.Plan, c.rowCount("num")) },
	"offset": func(f *frame, c *call) any {
		return &logical.Offset{Unary: c.Origin().Over(f.Plan), Count: c.rowCount("num")}
	},
	"coalesce": func(f *frame, c *call) any {
		return &logical.Repartition{Unary: c.Origin().Over(f.Plan), Partitions: c.partitionCount(c.arg("numPartitions"))}
	},
	"hint": func(f *frame, c *call) any {
		return c.Analyzer.Hint(ast.Hint{At: c.At, Name: c.text("name"), Args: value.Mapped(spread(c.rest("parameters")), func(v value.Value) ast.Expr {
			if name, ok := v.(string); ok {
				return c.Name(name)
			}
			return c.value(v)
		})}, f.Plan)
	},
}

func (c *call) partitionCount(v value.Value) int {
	return c.PartitionCount(typed[int64](v, "NOT_INT", "numPartitions", "an int"))
}

// key reads a column, its name, or its position from 1. A negative position sorts downwards.
func (c *call) key(p logical.Plan, v value.Value) ast.Expr {
	position, ok := v.(int64)
	if !ok {
		return c.Named(v)
	}
	all := c.All(p)
	if position == 0 || max(position, -position) > int64(len(all)) {
		panic(value.Errorf("PySparkIndexError", "[INDEX_OUT_OF_RANGE] There is no column %d: positions run from 1 to %d.", position, len(all)))
	}
	if position < 0 {
		return &ast.Order{At: c.At, Child: all[-position-1], Descending: true}
	}
	return all[position-1]
}

func (c *call) keys(p logical.Plan) []ast.Expr {
	return value.Mapped(spread(c.rest("cols")), func(v value.Value) ast.Expr { return c.key(p, v) })
}

func sorting(global bool) func(*frame, *call) any {
	return func(f *frame, c *call) any {
		keys := c.keys(f.Plan)
		if len(keys) == 0 {
			panic(value.Errorf("PySparkValueError", "[CANNOT_BE_EMPTY] %s needs at least one column.", c.Operator))
		}
		for _, keyword := range c.keywords("kwargs") {
			if keyword.Name != "ascending" {
				c.Warn("Spark ignores {{.operator}}'s argument {{.name}}. To sort downwards, write ascending=False.", "operator", c.Operator, "name", keyword.Name)
				continue
			}
			var directions []value.Value
			switch given := keyword.Value.(type) {
			case bool, int64:
				directions = slices.Repeat([]value.Value{given}, len(keys))
			case *value.List:
				directions = given.Items
			default:
				panic(wrongType("NOT_BOOL_OR_LIST", "ascending", "a bool or list", given).WithHint("Write ascending=False, or a list such as [False, True]."))
			}
			keys = keys[:min(len(keys), len(directions))]
			for i, key := range keys {
				if !c.In.Truth(directions[i]) {
					if order, ok := key.(*ast.Order); ok {
						key = order.Child
					}
					keys[i] = &ast.Order{At: c.At, Child: key, Descending: true}
				}
			}
		}
		return c.Analyzer.Sort(c.At, f.Plan, keys, global)
	}
}

func repartitioning(byRange bool) func(*frame, *call) any {
	return func(f *frame, c *call) any {
		count, keys := 0, c.rest("cols")
		switch first := c.arg("numPartitions").(type) {
		case string, *Column:
			keys = append([]value.Value{first}, keys...)
		default:
			count = c.partitionCount(first)
		}
		return c.Analyzer.Repartition(c.At, f.Plan, count, c.allNamed(keys), byRange)
	}
}

func dropDuplicates(f *frame, c *call) any {
	if name, ok := c.arg("subset").(string); ok {
		panic(wrongType("NOT_LIST_OR_TUPLE", "subset", "a list or tuple", name).WithHint(`Write ["{{.name}}"].`, "name", name))
	}
	return c.Distinct(f.Plan, c.Resolved(f.Plan, c.texts("subset")))
}

func sample(f *frame, c *call) any {
	args := c.python.Args
	if _, fractionFirst := args[0].(float64); fractionFirst {
		if args[1] != nil {
			args[2] = args[1]
		}
		args[0], args[1] = false, args[0]
	}
	fraction, ok := c.arg("fraction").(float64)
	if !ok {
		panic(wrongType("NOT_FLOAT", "fraction", "a float", c.arg("fraction")).WithHint("Write sample(0.1), or sample(fraction=0.1, seed=7)."))
	}
	return c.Sample(f.Plan, fraction, c.flag("withReplacement"), c.seed())
}

func sampleBy(f *frame, c *call) any {
	key, strata, shares := c.Named(c.arg("col")), []ast.Expr{}, []float64{}
	for stratum, fraction := range dictOf([]value.Value{c.arg("fractions")}, "fractions").All() {
		strata, shares = append(strata, c.value(stratum)), append(shares, c.In.ToFloat(fraction))
	}
	return c.SampleBy(f.Plan, key, strata, shares, c.seed())
}

func randomSplit(f *frame, c *call) any {
	weights := value.Mapped(c.In.Items(c.arg("weights")), c.In.ToFloat)
	if len(weights) == 0 || !(slices.Min(weights) >= 0) || slices.Max(weights) == 0 {
		panic(value.Errorf("PySparkValueError", "[VALUE_NOT_POSITIVE] The weights must not be negative, nor all be 0."))
	}
	return value.NewList(value.Mapped(c.RandomSplit(f.Plan, weights, c.seed()), c.wrap)...)
}
