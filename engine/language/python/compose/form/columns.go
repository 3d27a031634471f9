package form

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/value"
)

var joinTypes = quoted("inner", "left", "right", "full", "left_semi", "left_anti", "cross")

// suggestColumns fits a field of a DataFrame operator to the incoming columns.
func (s Surroundings) suggestColumns(field *field, operator operators.Operator, param string) {
	names, numbers, twins := s.columns()
	some := func(patterns ...string) (texts []string) {
		for _, name := range numbers[:min(len(numbers), 2)] {
			for _, pattern := range patterns {
				texts = append(texts, strings.ReplaceAll(pattern, "$", name))
			}
		}
		for _, twin := range twins {
			if isNumeric(twin) {
				texts = append(texts, strings.NewReplacer(`F.col("$")`, reference(twin), `"$"`, reference(twin)).Replace(patterns[0]))
			}
		}
		return slices.DeleteFunc(texts, func(text string) bool { return text == patterns[0] })
	}
	columns := append(quoted(names...), value.Mapped(twins, reference)...)
	switch operator.Name + "." + param {
	case "join.on":
		field.offer(code, s.joinConditions()...)
	case "join.how":
		field.offer(choice, joinTypes...)
	case "hint.name":
		field.offer(choice, append(quoted(Hints...), `"rebalance"`)...)
	case "filter.condition", "where.condition":
		conditions := some(`F.col("$") > 2`, `F.col("$") % 2 == 0`)
		for _, name := range quoted(names[:min(len(names), 2)]...) {
			conditions = append(conditions, "F.col("+name+").isNotNull()")
		}
		for _, twin := range twins {
			conditions = append(conditions, reference(twin)+".isNotNull()")
		}
		field.offer(code, conditions...)
	case "withColumn.colName", "withColumnRenamed.new", "alias.alias":
		field.offer(Text, "extra")
	case "withColumnRenamed.existing":
		field.offer(Text, names...)
	case "withColumn.col":
		values := append(some(`F.col("$") % 6`, `F.when(F.col("$") % 4 > 0, 0).otherwise(F.col("$"))`), "F.lit(1)")
		if len(names) > 0 {
			values = append(values, fmt.Sprintf("F.row_number().over(Window.partitionBy(%q).orderBy(%q))", names[0], names[len(names)-1]))
		}
		field.offer(code, values...)
	case "withColumns.colsMap":
		field.offer(code, append(some(`{"extra": F.col("$") % 6}`), `{"extra": F.lit(1)}`)...)
	case "withColumnsRenamed.colsMap":
		field.offer(code, filled(names, `{"$": "renamed"}`)...)
	case "toDF.cols":
		field.offer(code, strings.Join(value.Mapped(s.sample().Columns, func(column compose.Column) string {
			return strconv.Quote(cmp.Or(column.Owner, "new") + "_" + column.Name)
		}), ", "))
	case "fillna.value", "replace.to_replace":
		field.offer(code, "0")
	case "replace.value":
		field.offer(code, "-1")
	case "crosstab.col1", "crosstab.col2":
		field.offer(Text, names...)
	case "sampleBy.fractions":
		field.offer(code, "{0: 0.1, 1: 1.0}")
	case "sampleBy.col", "corr.col1", "corr.col2", "cov.col1", "cov.col2", "approxQuantile.col":
		field.offer(Text, numbers...)
	case "approxQuantile.probabilities":
		field.offer(code, "[0.25, 0.5, 0.75]")
	case "approxQuantile.relativeError":
		field.offer(number, "0.0", "0.01")
	case "unpivot.ids":
		field.offer(code, filled(names, `["$"]`)...)
	case "unpivot.values":
		field.offer(code, "["+strings.Join(quoted(numbers...), ", ")+"]")
	case "unpivot.variableColumnName":
		field.offer(Text, "measure")
	case "unpivot.valueColumnName":
		field.offer(Text, "amount")
	case "agg.exprs":
		slices.Reverse(numbers)
		field.offer(list, append([]string{`F.count("*")`}, some(`F.sum("$")`, `F.avg("$")`, `F.max("$")`)...)...)
	case "selectExpr.expr":
		field.offer(list, quoted(append(names, some("$ % 6 AS bucket")...)...)...)
	case "repartition.cols", "partitionBy.cols", "saveAsTable.partitionBy", "parquet.partitionBy":
		field.Control, field.Suggestions, field.Rare = list, quoted(names...), false
		if operator.Name == "repartition" {
			field.Suggestions = columns
		}
		if param == "partitionBy" {
			field.Control = code
		}
	case "dropDuplicates.subset":
		field.Suggestions, field.Rare = filled(names, `["$"]`), false
	case "saveAsTable.name", "createOrReplaceTempView.name":
		field.offer(Text, strings.ToLower(s.inputLabel()))
	case "saveAsTable.mode", "parquet.mode":
		field.offer(choice, quoted("overwrite", "append")...)
	case "table.tableName":
		field.offer(Text, s.tables()...)
	case "sql.sqlQuery":
		field.offer(lines)
		for _, table := range s.tables() {
			field.Suggestions = append(field.Suggestions, "SELECT * FROM "+table)
		}
		field.Suggestions = append(field.Suggestions, "SELECT 1 AS one")
	case "csv.header", "csv.inferSchema":
		field.offer(choice, "True", "False")
	default:
		if param == "cols" {
			field.offer(list, columns...)
		}
	}
}

// filled puts each name in the place of the pattern's $, which stands inside quotes.
func filled(names []string, pattern string) (texts []string) {
	return value.Mapped(quoted(names...), func(name string) string { return strings.ReplaceAll(pattern, "$", name[1:len(name)-1]) })
}

// columns returns the names of the input's columns, and of those that hold numbers. A name that
// two columns share would be ambiguous, so those are twins instead, if their owners are known.
func (s Surroundings) columns() (names, numbers []string, twins []compose.Column) {
	for _, column := range s.sample().Columns {
		switch {
		case column.Owner != "":
			twins = append(twins, column)
		case occurrences(column.Name, s.sample()) == 1:
			names = append(names, column.Name)
			if isNumeric(column) && !strings.ContainsAny(column.Name, `"\ (`) {
				numbers = append(numbers, column.Name)
			}
		}
	}
	return names, numbers, twins
}

func occurrences(name string, in compose.Sample) int {
	return len(slices.DeleteFunc(slices.Clone(in.Columns), func(column compose.Column) bool { return !strings.EqualFold(column.Name, name) }))
}

// reference names a column through its owner.
func reference(column compose.Column) string { return fmt.Sprintf("%s[%q]", column.Owner, column.Name) }

func isNumeric(column compose.Column) bool {
	return strings.HasSuffix(column.Type, "int") || column.Type == "double" || column.Type == "float" || strings.HasPrefix(column.Type, "decimal")
}

func (s Surroundings) inputLabel() string {
	if len(s.Incoming) == 0 {
		return "data"
	}
	return s.Incoming[0].Label
}

// tables returns the names of the tables and views that the program makes.
func (s Surroundings) tables() (names []string) {
	for _, n := range s.Program.Nodes {
		if n.Operator() == "saveAsTable" || strings.HasSuffix(n.Operator(), "TempView") {
			if name, ok := stringIn(s.Program.Args(n)["name"]); ok {
				names = append(names, name)
			}
		}
	}
	return names
}
