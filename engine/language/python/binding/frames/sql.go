package frames

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/value"
)

func runSQL(_ *sparkSession, c *call) any {
	text := c.text("sqlQuery")
	if given := c.arg("kwargs").(*value.Dict); given.Len() > 0 {
		text = c.formatted(text, given)
	}
	return c.SQL(text, c.parameter)
}

// parameter returns the value of :name from a dict, or of a ? from a list.
func (c *call) parameter(name string) ast.Expr {
	switch args := c.arg("args").(type) {
	case *value.Dict:
		if v, ok := args.Get(name); ok {
			return c.literal(v)
		}
	case *value.List:
		if i, err := strconv.Atoi(name); err == nil && i < len(args.Items) {
			return c.literal(args.Items[i])
		}
	}
	return nil
}

// passedFrame begins the name of the view that stands for {df} during one call.
const passedFrame = "_pyspark_"

var placeholder = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}`)

// formatted fills in {name}: with a DataFrame as a view, one of its columns, or a constant.
func (c *call) formatted(text string, given *value.Dict) string {
	return placeholder.ReplaceAllStringFunc(text, func(match string) string {
		if match == "{{" || match == "}}" {
			return match[:1]
		}
		path := strings.FieldsFunc(match, func(r rune) bool { return strings.ContainsRune("{}.[]", r) })
		if len(path) == 0 {
			panic(value.Errorf("IndexError", "{} in a query needs a name, since spark.sql takes its values by keyword"))
		}
		v := c.In.Index(given, path[0])
		for _, step := range path[1:] {
			v = c.In.Attr(v, step)
		}
		return c.spelledInSQL(v)
	})
}

func (c *call) spelledInSQL(v value.Value) string {
	switch v := v.(type) {
	case *frame:
		name := fmt.Sprint(passedFrame, v.ID)
		c.LendView(name, v.Frame)
		return name
	case *Column:
		if bound, ok := v.Expr.(*ast.Bound); ok {
			for _, f := range c.keywords("kwargs") {
				if f, ok := f.Value.(*frame); ok && f.Plan == bound.From {
					return c.spelledInSQL(f) + ".`" + strings.ReplaceAll(bound.Column.Name, "`", "``") + "`"
				}
			}
		}
		panic(value.Errorf("PySparkValueError", "[VALUE_NOT_PLAIN_COLUMN_REFERENCE] %s is not a column of a DataFrame that the query was given.", v.Repr()))
	case string:
		return "'" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(v) + "'"
	}
	return value.Str(v)
}
