package advice

import (
	"slices"
	"strings"

	"shufflescope/engine/language/python/compose"
	"shufflescope/engine/language/python/syntax"
	"shufflescope/engine/trace"
)

const pythonOperator = "BatchEvalPython"

// udf is a Python UDF of one parameter whose function is a single expression.
type udf struct {
	function
	// returns is its declared type, as SQL names it, or "" if that is no simple one.
	returns string
}

// builtinFor finds the calls of UDFs that an operator runs, and advises on the first that Spark's own functions can do.
func (a *adviser) builtinFor(operator *trace.PlanNode) {
	if operator.Op != pythonOperator || operator.Measured == nil || operator.Measured.Rows == 0 {
		return
	}
	for _, node := range a.find(func(node syntax.Node) bool {
		callee, _ := soleArgument(node)
		_, known := a.udfOf(callee)
		return known && operator.Span.From <= node.Extent().From && node.Extent().To <= operator.Span.To
	}) {
		callee, argument := soleArgument(node)
		u, _ := a.udfOf(callee)
		builtin, _ := u.translated(a.program.Source, "column")
		if builtin == "" {
			continue
		}
		a.advise(Finding{Kind: NeedlessUDF, Span: operator.Span, Subject: builtin, Records: int(operator.Measured.Rows)}, func(*compose.Node) string {
			// Without a name of its own, a column is named after the UDF.
			named := slices.ContainsFunc([]string{"withColumn(", "filter(", "where("}, func(call string) bool { return strings.HasPrefix(a.program.Source[operator.Span.From:], call) })
			column := a.asColumn(argument)
			if builtin, exact := u.translated(a.program.Source, column); exact && column != "" && (named || strings.HasPrefix(a.program.Source[node.Extent().To:], ".alias(")) {
				return a.withPython(node.Extent(), builtin)
			}
			return ""
		})
		return
	}
}

// udfOf reads what a name stands for, if that is udf(f, type) or a def under @udf.
func (a *adviser) udfOf(callee syntax.Node) (u udf, ok bool) {
	name, isName := callee.(*syntax.Name)
	if !isName || len(a.program.Bindings(name.ID)) != 1 {
		return u, false
	}
	var maker syntax.Expr
	switch s := a.program.Bindings(name.ID)[0].Statement.Stmt.(type) {
	case *syntax.Assign:
		if call, calls := s.Value.(*syntax.Call); calls && len(call.Args) > 0 {
			u.function, ok = a.functionOf(call.Args[0].Value)
			maker = &syntax.Call{Func: call.Func, Args: call.Args[1:]}
		}
	case *syntax.FunctionDef:
		if len(s.Decorators) == 1 {
			u.function, ok = a.functionOf(name)
			maker = s.Decorators[0]
		}
	}
	u.returns = "string"
	if call, calls := maker.(*syntax.Call); calls {
		if maker = call.Func; len(call.Args) > 0 {
			u.returns = sqlTypes[strings.ToLower(typeName(call.Args[0].Value))]
		}
	}
	return u, ok && lastName(maker) == "udf"
}

var sqlTypes = map[string]string{
	"string": "string", "stringtype": "string", "boolean": "boolean", "booleantype": "boolean", "double": "double", "doubletype": "double",
	"int": "int", "integer": "int", "integertype": "int", "long": "long", "bigint": "long", "longtype": "long",
}

func typeName(written syntax.Expr) string {
	if call, ok := written.(*syntax.Call); ok {
		return lastName(call.Func)
	}
	return textOf(written)
}

// translated writes the function with Spark's own, or gives "". It is exact if it is sure to give the same values.
func (u udf) translated(source, column string) (builtin string, exact bool) {
	body := u.body
	// Spark's functions pass a null on by themselves.
	if guard, ok := body.(*syntax.Conditional); ok && guard.Else.Extent().Text(source) == "None" && guard.Test.Extent().Text(source) == u.param+" is not None" {
		body = guard.Then
	}
	switch e := body.(type) {
	case *syntax.Call:
		return u.translatedCall(e, source, column)
	case *syntax.Compare:
		if _, constant := e.Operands[1].(*syntax.Constant); constant && len(e.Ops) == 1 && isName(e.Operands[0], u.param) && strings.ContainsAny(e.Ops[0], "<>=") {
			// Python's None == 1 is False, where Spark's is null.
			return "(" + column + " " + e.Ops[0] + " " + e.Operands[1].Extent().Text(source) + ")", u.returns == "boolean" && strings.ContainsAny(e.Ops[0], "<>")
		}
	case *syntax.Binary:
		if sum := u.arithmetic(e, source, column); sum != "" && mentions(e, u.param) > 0 {
			return u.arithmetic(e, source, column+`.cast("`+u.returns+`")`), true
		}
	}
	return "", false
}

func (u udf) translatedCall(call *syntax.Call, source, column string) (builtin string, exact bool) {
	if callee, argument := soleArgument(call); isName(argument, u.param) && isName(callee, "abs") {
		return "F.abs(" + column + ")", false
	} else if isName(argument, u.param) && isName(callee, "len") {
		return "F.length(" + column + ")", false // an array needs F.size
	}
	method, ok := call.Func.(*syntax.Attribute)
	if !ok || !isName(method.Value, u.param) {
		return "", false
	}
	switch name := method.Name.ID; {
	case len(call.Args) == 0 && (name == "upper" || name == "lower"):
		return "F." + name + "(" + column + ")", u.returns == "string"
	case len(call.Args) == 0 && name == "strip":
		return "F.trim(" + column + ")", false // it trims only spaces
	case len(call.Args) == 1 && (name == "startswith" || name == "endswith") && textOf(call.Args[0].Value) != "":
		return column + "." + name + call.Parens.Text(source), u.returns == "boolean"
	}
	return "", false
}

// arithmetic takes sums and products of the parameter and numbers that keep to the declared type.
func (u udf) arithmetic(e syntax.Expr, source, column string) string {
	switch e := e.(type) {
	case *syntax.Name:
		if e.ID == u.param && slices.Contains([]string{"int", "long", "double"}, u.returns) {
			return column
		}
	case *syntax.Constant:
		_, whole := e.Value.(int64)
		if _, real := e.Value.(float64); whole || real && u.returns == "double" {
			return e.Text(source)
		}
	case *syntax.Binary:
		left, right := u.arithmetic(e.Left, source, column), u.arithmetic(e.Right, source, column)
		if left != "" && right != "" && (e.Op == "+" || e.Op == "-" || e.Op == "*" || e.Op == "/" && u.returns == "double") {
			return "(" + left + " " + e.Op + " " + right + ")"
		}
	}
	return ""
}
