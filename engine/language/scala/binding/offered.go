package binding

import (
	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/binding/frames"
	"shufflescope/engine/language/scala/binding/rdds"
	"shufflescope/engine/session/operators"
)

// Offered returns Scala's name for a declared operator, if Scala has it.
func Offered(operator operators.Operator) (name string, ok bool) {
	if class := map[operators.Receiver]*scala.Class{operators.SparkContext: rdds.ContextClass, operators.RDD: rdds.Class}[operator.Receiver]; class != nil {
		return operator.Name, class.Has(operator.Name)
	}
	return frames.Offered(operator)
}
