package python

import (
	"iter"

	"shufflescope/engine/python/syntax"
)

const pending = "the interpreter is not complete"

type (
	frame    struct{}
	Instance struct{}
	Iterator struct{ Header }
	Function struct{}
	Range    struct{ Start, Stop, Step int64 }
	Capture  struct {
		Name  string
		Value Value
	}
)

func (*Iterator) Close()              {}
func (Range) Len() int                { panic(pending) }
func (Range) At(i int) int64          { panic(pending) }
func (*Function) Name() string        { panic(pending) }
func (*Function) Text() string        { panic(pending) }
func (*Function) Span() syntax.Span   { panic(pending) }
func (*Function) Arity() int          { panic(pending) }
func (*Function) Captured() []Capture { panic(pending) }

// NewException returns a class of exceptions. value.Errorf throws one by the last part of its name.
func NewException(name string, bases ...string) *Class { return NewClass(name) }

func (in *Interpreter) Run(source string) *Error                                 { panic(pending) }
func (in *Interpreter) Builtin(name string) Value                                { panic(pending) }
func (in *Interpreter) Call(f Value, args ...Value) Value                        { panic(pending) }
func (in *Interpreter) Call1(f, a Value) Value                                   { panic(pending) }
func (in *Interpreter) Call2(f, a, b Value) Value                                { panic(pending) }
func (in *Interpreter) CallWith(f Value, args []Value, keywords []Keyword) Value { panic(pending) }
func (in *Interpreter) CallMethod(v Value, name string, args ...Value) Value     { panic(pending) }
func (in *Interpreter) Callable(v Value) bool                                    { panic(pending) }
func (in *Interpreter) Attr(v Value, name string) Value                          { panic(pending) }
func (in *Interpreter) LookupAttr(v Value, name string) (Value, bool)            { panic(pending) }
func (in *Interpreter) Index(v, key Value) Value                                 { panic(pending) }
func (in *Interpreter) Binary(op string, a, b Value) Value                       { panic(pending) }
func (in *Interpreter) Truth(v Value) bool                                       { panic(pending) }
func (in *Interpreter) ToFloat(v Value) float64                                  { panic(pending) }
func (in *Interpreter) Len(v Value) int                                          { panic(pending) }
func (in *Interpreter) Iterate(v Value) iter.Seq[Value]                          { panic(pending) }
func (in *Interpreter) Items(v Value) []Value                                    { panic(pending) }
func (in *Interpreter) Unpack(v Value, count int) []Value                        { panic(pending) }
func (in *Interpreter) IsIterable(v Value) bool                                  { panic(pending) }
func (in *Interpreter) NewIterator(items iter.Seq[Value]) *Iterator              { panic(pending) }
func (in *Interpreter) classOfError(*Error) *Class                               { panic(pending) }
func (in *Interpreter) exceptionClass(string) *Class                             { panic(pending) }
