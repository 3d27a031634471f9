package frames

import (
	"shufflescope/engine/value"
)

// special holds the functions that are not a plain call of a SQL function.
var special = map[string]columnBuilder{
	"col": column, "column": column, "udf": udf, "call_udf": callByName, "call_function": callByName,
	"lit": func(r *columnReader, args []value.Value) value.Value { return r.Wrap(r.literal(args[0])) },
	"expr": func(r *columnReader, args []value.Value) value.Value {
		return r.Wrap(r.Expression(textArgument(args[0], "str")))
	},
	"when": func(r *columnReader, args []value.Value) value.Value {
		return &Column{r.When(nil, r.column(args[0], "condition"), r.value(args[1]))}
	},
	"grouping": func(r *columnReader, args []value.Value) value.Value { return r.call("grouping", r.Named(args[0])) },
	"grouping_id": func(r *columnReader, args []value.Value) value.Value {
		return r.call("grouping_id", r.allNamed(args[0].(value.Tuple))...)
	},
	"broadcast": func(r *columnReader, args []value.Value) value.Value {
		if value.TypeName(args[0]) != "DataFrame" {
			panic(value.Errorf("PySparkTypeError", "broadcast() takes a DataFrame, not a %s.", value.TypeName(args[0])).
				WithHint("To send any other value to the tasks, use spark.sparkContext.broadcast."))
		}
		return r.In.CallMethod(args[0], "hint", "broadcast")
	},
}

func column(r *columnReader, args []value.Value) value.Value {
	return r.Wrap(r.Name(textArgument(args[0], "col")))
}

func callByName(r *columnReader, args []value.Value) value.Value {
	return r.call(textArgument(args[0], "funcName"), r.allNamed(args[1].(value.Tuple))...)
}
