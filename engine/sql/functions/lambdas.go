package functions

import (
	"strings"

	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Lambda is x -> x + 1 before the function that takes it has said what type x has.
type Lambda struct {
	params []string
	body   func(variables []*expr.Variable) expr.Expr
}

// NewLambda returns a lambda whose body is resolved once its parameters are known.
func NewLambda(params []string, body func(variables []*expr.Variable) expr.Expr) *Lambda {
	return &Lambda{params, body}
}

func (l *Lambda) Type() *types.Type                  { return types.StructOf() }
func (l *Lambda) Nullable() bool                     { return false }
func (l *Lambda) Children() []expr.Expr              { return nil }
func (l *Lambda) WithChildren([]expr.Expr) expr.Expr { return l }
func (l *Lambda) String() string                     { return "lambda " + strings.Join(l.params, ", ") }

// slot is a value that a lambda is given.
type slot struct {
	t        *types.Type
	nullable bool
}

func elementOf(t *types.Type) slot { return slot{t.Element, t.ContainsNull} }

var position = slot{t: types.Integer}

// bind resolves the lambda at i, which must take the first few slots at least, and converts
// its result if a type is given. The lambda becomes a call of its body and its variables.
func (c *Call) bind(i, few int, result *types.Type, slots ...slot) expr.Expr {
	lambda, ok := c.Args[i].(*Lambda)
	if !ok {
		panic(c.mismatch(i, "a lambda").WithHint("Write lambda x: … in Python, or x -> … in SQL."))
	}
	if count := len(lambda.params); count < few || count > len(slots) {
		panic(ast.Invalid("INVALID_LAMBDA_FUNCTION_CALL.NUM_ARGS_MISMATCH", "`%s` gives its lambda %d arguments, but this one takes %d.", c.Name, few, count))
	}
	variables := make([]*expr.Variable, len(lambda.params))
	for j, name := range lambda.params {
		variables[j] = &expr.Variable{Attribute: *expr.NewAttribute(name, slots[j].t, slots[j].nullable)}
	}
	if c.Args[i] = lambda.body(variables); result != nil {
		c.convert(i, result)
	}
	body := c.Args[i]
	c.Args[i] = &expr.Call{Args: append([]expr.Expr{body}, expr.List(variables)...), DataType: body.Type(), Function: &expr.Function{
		Name: "lambdafunction", IsNullable: firstNullable,
		Compile: func(args []expr.Evaluator, env *expr.Env) expr.Evaluator {
			// A lambda's value is a Go function, which its taker calls.
			places := value.Mapped(variables, func(variable *expr.Variable) *any { return variable.Slot(env) })
			return func(row types.Row) any {
				return closure(func(given ...any) any {
					for j, place := range places {
						*place = given[j]
					}
					return args[0](row)
				})
			}
		},
	}}
	return body
}

type closure func(args ...any) any

func (v values) lambda(i int) closure { return v[i].(closure) }

func firstNullable(args []expr.Expr) bool { return args[0].Nullable() }

// overFirst makes a call that is NULL if its first argument is, whatever the others are.
func (c *Call) overFirst(t *types.Type, apply func(values) any) *expr.Call {
	call := c.returning(t, false, func(v values) any {
		if v[0] == nil {
			return nil
		}
		return apply(v)
	})
	call.IsNullable = firstNullable
	return call
}
