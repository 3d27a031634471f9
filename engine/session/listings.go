package session

import (
	"path"
	"slices"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// answer returns what a command says, under names that are separated by spaces. All but isTemporary are text.
func (c *Call) answer(names string, rows ...types.Row) logical.Plan {
	return &logical.LocalRelation{Origin: c.Origin(), Rows: rows, Columns: value.Mapped(strings.Fields(names), func(name string) *expr.Attribute {
		if name == "isTemporary" {
			return expr.NewAttribute(name, types.Boolean, false)
		}
		return expr.NewAttribute(name, types.String, name == "comment")
	})}
}

func (c *Call) list(name string, texts []string) logical.Plan {
	return c.answer(name, value.Mapped(texts, func(text string) types.Row { return types.Row{text} })...)
}

// listing answers SHOW.
func (c *Call) listing(command *ast.Command) logical.Plan {
	s := c.Session
	switch command.Verb {
	case "show databases":
		return c.list("namespace", s.databases)
	case "show tables", "show views":
		database, names := s.database, "namespace tableName isTemporary"
		if command.Name != nil {
			database = s.keyOf(command.Name).name
		}
		keys := s.listed(database)
		if command.Verb == "show views" {
			names, keys = "namespace viewName isTemporary", slices.DeleteFunc(keys, func(key tableKey) bool { return s.views[key] == nil })
		}
		return c.answer(names, value.Mapped(keys, func(key tableKey) types.Row {
			return types.Row{key.database, key.name, key.temporary()}
		})...)
	case "show partitions":
		t := s.stored(command.Name)
		if len(t.PartitionBy) == 0 {
			panic(command.Name.Mark(ast.Invalid("INVALID_PARTITION_OPERATION.PARTITION_SCHEMA_IS_EMPTY", "The table `%s` is not partitioned.", t.name)))
		}
		return c.list("partition", slices.Compact(value.Mapped(t.open(s).Files, func(file *logical.File) string {
			folders := strings.Split(path.Dir(file.Path), "/")
			return path.Join(folders[len(folders)-len(t.PartitionBy):]...)
		})))
	}
	all, _ := c.ColumnsOf(command.Name)
	return c.list("col_name", types.FieldNames(all))
}
