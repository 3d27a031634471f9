package python

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"shufflescope/engine/value"
)

var baseExceptionClass = NewClass("BaseException")

// exceptionClasses has every class of exceptions that is written in Go, by the last part of its name.
var exceptionClasses = func() map[string]*Class {
	classes := map[string]*Class{"BaseException": baseExceptionClass}
	for _, family := range []string{
		"BaseException: Exception GeneratorExit KeyboardInterrupt SystemExit",
		"Exception: ArithmeticError AssertionError AttributeError EOFError ImportError LookupError MemoryError NameError OSError",
		"Exception: RuntimeError StopIteration SyntaxError SystemError TypeError ValueError Warning",
		"ArithmeticError: FloatingPointError OverflowError ZeroDivisionError",
		"ImportError: ModuleNotFoundError",
		"LookupError: IndexError KeyError",
		"NameError: UnboundLocalError",
		"OSError: ConnectionError FileExistsError FileNotFoundError IsADirectoryError NotADirectoryError PermissionError TimeoutError",
		"RuntimeError: NotImplementedError RecursionError",
		"SyntaxError: IndentationError",
		"IndentationError: TabError",
		"ValueError: UnicodeError",
		"UnicodeError: UnicodeDecodeError UnicodeEncodeError",
		"Warning: DeprecationWarning FutureWarning RuntimeWarning UserWarning",
	} {
		base, names, _ := strings.Cut(family, ":")
		for name := range strings.FieldsSeq(names) {
			classes[name] = NewClass(name, classes[base])
		}
	}
	return classes
}()

// NewException returns a class of exceptions, which derives from Exception if it has no other base.
// value.Errorf throws one by the last part of its name. It is for package-level variables only.
func NewException(name string, bases ...string) *Class {
	if len(bases) == 0 {
		bases = []string{"Exception"}
	}
	class := NewClass(name, value.Mapped(bases, func(base string) *Class { return exceptionClasses[base] })...)
	exceptionClasses[class.Name] = class
	return class
}

// exceptionClass takes a name that was never declared for a kind of Exception.
func (in *Interpreter) exceptionClass(name string) *Class {
	if class, ok := exceptionClasses[name]; ok {
		return class
	}
	if in.exceptions[name] == nil {
		in.exceptions[name] = NewClass(name, exceptionClasses["Exception"])
	}
	return in.exceptions[name]
}

func (in *Interpreter) classOfError(err *Error) *Class {
	if err.instance != nil {
		return err.instance.Type
	}
	return in.exceptionClass(err.Class)
}

// instanceOf returns the exception as the program sees it.
func (in *Interpreter) instanceOf(err *Error) *Instance {
	if err.instance == nil {
		err.instance = in.NewInstance(in.classOfError(err))
		err.instance.thrown, err.instance.args = err, err.Args
		if err.Args == nil && err.Message != "" {
			err.instance.args = value.Tuple{err.Message}
		}
		for _, name := range slices.Sorted(maps.Keys(err.Attributes)) {
			err.instance.attributes.Set(name, err.Attributes[name])
		}
	}
	return err.instance
}

// raising returns what `raise v` throws.
func (in *Interpreter) raising(v Value) *Error {
	if class, ok := v.(*Class); ok && class.Inherits(baseExceptionClass) {
		v = in.Call(class)
	}
	o, ok := v.(*Instance)
	if !ok || !o.Type.Inherits(baseExceptionClass) {
		panic(value.TypeError("exceptions must derive from BaseException"))
	}
	if o.thrown != nil && o.thrown.Exception.Args == nil && len(o.args) == 1 && o.args[0] == o.thrown.Message {
		return o.thrown
	}
	if in.handling != nil && in.handling.instance != o {
		o.attributes.Set("__context__", in.instanceOf(in.handling))
	}
	return &Error{Exception: &value.Exception{Class: o.Type.Name, Message: o.Str(), Args: o.args}, Span: in.Site().Call, instance: o}
}

func (o *Instance) message() string {
	switch {
	case o.thrown != nil:
		return o.thrown.Message
	case len(o.args) == 0:
		return ""
	case len(o.args) == 2 && o.Type.Inherits(exceptionClasses["OSError"]):
		return fmt.Sprintf("[Errno %s] %s", value.Str(o.args[0]), value.Str(o.args[1]))
	case len(o.args) > 1:
		return value.Repr(o.args)
	case o.Type.Inherits(exceptionClasses["KeyError"]):
		return value.Repr(o.args[0])
	}
	return value.Str(o.args[0])
}

func init() {
	base := baseExceptionClass
	base.Constructor("*args, **options", func(c Call) Value {
		o := c.In.NewInstance(c.Self.(*Class))
		o.args = c.Rest(0)
		return o
	})
	ProcedureOf(base, "__init__", "*args", func(o *Instance, c Call) { o.args = c.Rest(0) })
	base.Method("__str__", "", func(c Call) Value { return c.Self.(*Instance).message() })
	GetterOf(base, "__repr__", func(o *Instance) Value {
		return o.Type.Name + "(" + strings.Join(value.Mapped(o.args, value.Repr), ", ") + ")"
	})
	base.Property("args", func(c Call) Value { return c.Self.(*Instance).args })
	base.Set("__cause__", nil)
	base.Set("__context__", nil)
	base.Lacks("__traceback__", "with_traceback", "add_note")

	argument := func(position, needed int) func(Call) Value {
		return func(c Call) Value {
			if args := c.Self.(*Instance).args; len(args) >= needed {
				return args[position]
			}
			return nil
		}
	}
	exceptionClasses["StopIteration"].Property("value", argument(0, 1))
	exceptionClasses["SystemExit"].Property("code", argument(0, 1))
	exceptionClasses["OSError"].Property("errno", argument(0, 2))
	exceptionClasses["OSError"].Property("strerror", argument(1, 2))
	exceptionClasses["OSError"].Lacks("filename")
}
