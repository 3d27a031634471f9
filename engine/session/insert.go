package session

import (
	"cmp"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/analyzer"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/cast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

func (t *storedTable) checkCount(given int) {
	if given != len(t.columns) {
		panic(ast.Invalid("INSERT_COLUMN_ARITY_MISMATCH", "The table `%s` has the columns [%s], but each row has %d values.",
			t.name, strings.Join(types.FieldNames(t.columns), ", "), given))
	}
}

// storable reports whether a column takes values of another type. Under the policy ANSI,
// text is not parsed, and booleans, numbers and times are kept apart. Under STRICT, nothing may be lost.
func storable(from, to *types.Type, policy string, rules *expr.Semantics) bool {
	switch {
	case !cast.Possible(from, to, rules):
		return false
	case policy == "LEGACY" || from.Same(to):
		return true
	case policy == "STRICT":
		return cast.Lossless(from, to)
	}
	return from == types.Null || from.IsNumeric() && to.IsNumeric() || from.IsTime() && to.IsTime() || to == types.String && !from.IsNested() || from.Kind == to.Kind
}

// storingAs casts a value for a table's column, by the policy's own mode and not the session's.
func storingAs(column types.Field, rules *expr.Semantics) func([]expr.Expr) expr.Expr {
	return func(args []expr.Expr) expr.Expr {
		converted, from := cast.Explicit(args[0], column.Type, false, rules), args[0].Type()
		if rules.Lenient || !from.IsNumeric() || !column.Type.IsNumeric() {
			return converted
		}
		convert := cast.Converter(from, column.Type, rules)
		converted.Compile = expr.Unary(func(v any) any {
			stored := cast.OrNull(func() any { return convert(v) })
			if stored == nil && (cast.Finite(v) || column.Type.IsIntegral()) {
				panic(value.Errorf("ArithmeticException", "[CAST_OVERFLOW_IN_TABLE_INSERT] %s does not fit in the column `%s`, which is %s.", types.Text(v, from), column.Name, column.Type.SQL()))
			}
			return stored
		})
		return converted
	}
}

// insert matches columns by position. It makes Spark forget the table's statistics.
func (c *Call) insert(t *storedTable, p logical.Plan, overwrite bool) {
	t.checkCount(len(p.Output()))
	items, mode := c.All(p), "append"
	policy := conf.StoreAssignmentPolicy.In(c.Conf)
	rules := c.Semantics().WithANSI(policy != "LEGACY")
	for i, column := range p.Output() {
		from, to := column.DataType, t.columns[i]
		if !storable(from, to.Type, policy, rules) {
			panic(ast.Invalid("INCOMPATIBLE_DATA_FOR_TABLE.CANNOT_SAFELY_CAST", "The column `%s` of `%s` is %s, and cannot take %s.", to.Name, t.name, to.Type.SQL(), from.SQL()).
				WithHint("Values go into columns by position. Reorder them, or cast this one."))
		}
		items[i] = ast.As(&ast.Call{At: c.At, Args: []ast.Expr{items[i]}, Build: storingAs(to, rules)}, to.Name)
	}
	if overwrite {
		mode = "overwrite"
	}
	if overwrite && !c.overwritesDynamically(t, 0) {
		t.refuseOverwriteFrom(p)
	}
	c.Write(c.Project(p, items...), t.Location, mode)
	t.listed, t.stats = nil, nil
}

// insertInto is SQL's INSERT, which may name some of the columns, and fix others.
func (c *Call) insertInto(command *ast.Insert) {
	t, p := c.stored(command.Table), c.Analyzer.Query(command.Query)
	if command.Columns == nil && command.Partition == nil {
		c.insert(t, p, command.Overwrite)
		return
	}
	whole, names := c.relation(t.open(c.Session)), command.Columns
	given := map[string]ast.Expr{}
	for _, fixed := range command.Partition {
		column := c.Resolved(whole, fixed.Names)[0]
		given[column.Name] = c.cast(fixed.Child, column.DataType)
	}
	if names == nil {
		names = slices.DeleteFunc(types.FieldNames(t.columns), func(name string) bool { return given[name] != nil })
	}
	p = analyzer.Rename(command.Table.At, p, names)
	for i, column := range c.Resolved(whole, names) {
		given[column.Name] = analyzer.Column(c.At, p.Output()[i])
	}
	p = c.Project(p, value.Mapped(t.columns, func(field types.Field) ast.Expr {
		return cmp.Or[ast.Expr](given[field.Name], ast.NewLiteral(c.At, nil, field.Type))
	})...)
	clearsFirst := command.Overwrite && command.Partition != nil && !c.overwritesDynamically(t, len(command.Partition))
	if clearsFirst {
		if reads(p, t.Path) {
			panic(value.Unsupported("Shufflescope cannot overwrite a partition with rows from its own table").WithHint("Write them to another table first."))
		}
		c.removeFiles(t, command.Partition)
	}
	c.insert(t, p, command.Overwrite && !clearsFirst)
}

// overwritesDynamically reports whether an overwrite spares the partitions that get no rows.
// It does not if the statement has fixed all the partition columns.
func (c *Call) overwritesDynamically(t *storedTable, fixedColumns int) bool {
	mode := cmp.Or(t.Options["partitionoverwritemode"], conf.PartitionOverwriteMode.In(c.Conf))
	return strings.EqualFold(mode, "dynamic") && fixedColumns < len(t.PartitionBy)
}

// removeFiles deletes the files whose partition has some values. Without values, that is all of them.
func (c *Call) removeFiles(t *storedTable, fixed []*ast.Alias) {
	t.listed = nil
	table := t.open(c.Session)
	doomed := table.Files
	for _, v := range fixed {
		i := types.FieldIndex(table.PartitionColumns, v.Names[0])
		if i < 0 {
			panic(v.Mark(ast.Invalid("NON_PARTITION_COLUMN", "The table is not partitioned by `%s`.", v.Names[0])))
		}
		wanted := c.Analyzer.Constant(c.cast(v.Child, table.PartitionColumns[i].Type)).Value
		doomed = slices.DeleteFunc(slices.Clone(doomed), func(file *logical.File) bool { return types.Compare(wanted, file.Partition[i]) != 0 })
	}
	for _, file := range doomed {
		c.Files.Remove(file.Path)
	}
	c.uncacheFiles(t.Path)
	t.listed, t.stats = nil, nil
}
