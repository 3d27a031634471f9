package api

import (
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/core"
	"shufflescope/engine/language/scala/api/datasets"
	"shufflescope/engine/session/operators"
)

// Offered returns Scala's name for a declared operator, if Scala has it.
func Offered(operator operators.Operator) (name string, ok bool) {
	if class := map[operators.Receiver]*scala.Class{operators.SparkContext: core.ContextClass, operators.RDD: core.Class}[operator.Receiver]; class != nil {
		return operator.Name, class.Has(operator.Name)
	}
	return datasets.Offered(operator)
}
