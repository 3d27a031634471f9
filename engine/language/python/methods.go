package python

// MethodOf adds a method to a class whose objects are Ts.
func MethodOf[T any](class *Class, name, parameters string, fn func(self T, c Call) Value) {
	class.Method(name, parameters, func(c Call) Value { return fn(c.Self.(T), c) })
}

// ProcedureOf is [MethodOf] for a method that returns None.
func ProcedureOf[T any](class *Class, name, parameters string, fn func(self T, c Call)) {
	MethodOf(class, name, parameters, Procedure(fn))
}

// GetterOf is [MethodOf] for a method without parameters.
func GetterOf[T any](class *Class, name string, get func(self T) Value) {
	class.Method(name, "", func(c Call) Value { return get(c.Self.(T)) })
}

// PropertyOf adds an attribute to a class whose objects are Ts.
func PropertyOf[T any](class *Class, name string, get func(self T) Value) {
	class.Property(name, func(c Call) Value { return get(c.Self.(T)) })
}

// Procedure makes a method that returns None.
func Procedure[T, C any](do func(self T, call C)) func(T, C) Value {
	return func(self T, call C) Value {
		do(self, call)
		return nil
	}
}

// Chaining makes a method that returns its own object.
func Chaining[T, C any](do func(self T, call C)) func(T, C) Value {
	return func(self T, call C) Value {
		do(self, call)
		return self
	}
}

// ReturningNone makes a function of one that has no result.
func ReturningNone(do func(Call)) func(Call) Value {
	return func(c Call) Value {
		do(c)
		return nil
	}
}
