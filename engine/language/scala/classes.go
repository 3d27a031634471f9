package scala

import (
	"shufflescope/engine/jvm"
	"shufflescope/engine/value"
)

// The type variables of the classes below.
var (
	A    = &Type{Var: "A"}
	K, V = &Type{Var: "K"}, &Type{Var: "V"}
)

// The classes that the compiler itself needs. Package library gives them their methods.
var (
	AnyClass          = NewClass("scala.Any").Alias("scala.AnyRef", "scala.AnyVal", "java.lang.Object")
	anything          = AnyClass.Of()
	NothingClass      = NewClass("scala.Nothing", anything)
	NullClass         = NewClass("scala.Null", anything)
	SerializableClass = NewClass("java.io.Serializable", anything).Alias("scala.Serializable")
	// Serializable is the parent of what can be sent to a task.
	Serializable = SerializableClass.Of()
	UnitClass    = NewClass("scala.Unit", Serializable)
	BooleanClass = NewClass("scala.Boolean", Serializable).Alias("java.lang.Boolean")
	NumberClass  = NewClass("java.lang.Number", Serializable)
	ByteClass    = NewClass("scala.Byte", NumberClass.Of()).Alias("java.lang.Byte")
	ShortClass   = NewClass("scala.Short", NumberClass.Of()).Alias("java.lang.Short")
	CharClass    = NewClass("scala.Char", NumberClass.Of()).Alias("java.lang.Character")
	IntClass     = NewClass("scala.Int", NumberClass.Of())
	LongClass    = NewClass("scala.Long", NumberClass.Of())
	FloatClass   = NewClass("scala.Float", NumberClass.Of())
	DoubleClass  = NewClass("scala.Double", NumberClass.Of())

	ProductClass  = NewClass("scala.Product", Serializable)
	TupleClass    = NewClass("scala.Tuple", ProductClass.Of())
	FunctionClass = NewClass("scala.Function", Serializable).Alias("scala.PartialFunction", "scala.Function0", "scala.Function1", "scala.Function2", "scala.Function3")
	SymbolClass   = NewClass("scala.Symbol", Serializable)
	AppClass      = NewClass("scala.App", anything)
	OrderingClass = NewClass("scala.math.Ordering[A]", Serializable).Alias("scala.Ordering", "java.util.Comparator")
	OrderedClass  = NewClass("scala.math.Ordered[A]", anything).Alias("scala.Ordered", "java.lang.Comparable")
	PredefClass   = NewObject("scala.Predef", anything)

	ThrowableClass        = NewClass("java.lang.Throwable", Serializable)
	ExceptionClass        = NewClass("java.lang.Exception", ThrowableClass.Of())
	RuntimeExceptionClass = NewClass("java.lang.RuntimeException", ExceptionClass.Of())

	// IterableOnceClass has the methods of all collections, and IndexedClass those of the ones with positions.
	IterableOnceClass = NewClass("scala.collection.IterableOnce[A]", anything).Alias("scala.IterableOnce", "scala.TraversableOnce")
	IndexedClass      = NewClass("scala.collection.SeqOps[A]", IterableOnceClass.Of(A), Serializable)
	IteratorClass     = NewClass("scala.collection.Iterator[A]", IterableOnceClass.Of(A)).Alias("scala.Iterator", "java.util.Iterator")
	IterableClass     = NewClass("scala.collection.Iterable[A]", IterableOnceClass.Of(A), Serializable).Alias("scala.Iterable", "scala.Traversable", "scala.collection.immutable.Iterable")
	StringClass       = NewClass("java.lang.String", IndexedClass.Of(CharClass.Of())).Alias("java.lang.CharSequence")
	ArrayClass        = NewClass("scala.Array[A]", IndexedClass.Of(A))
	OptionClass       = NewClass("scala.Option[A]", IterableOnceClass.Of(A), Serializable)
	SomeClass         = NewClass("scala.Some[A]", OptionClass.Of(A))
	SeqClass          = NewClass("scala.collection.Seq[A]", IndexedClass.Of(A), IterableClass.Of(A)).Alias("scala.Seq", "scala.collection.immutable.Seq")
	ListClass         = NewClass("scala.collection.immutable.List[A]", SeqClass.Of(A)).Alias("scala.List")
	IndexedSeqClass   = NewClass("scala.collection.immutable.IndexedSeq[A]", SeqClass.Of(A)).Alias("scala.IndexedSeq", "scala.collection.IndexedSeq")
	VectorClass       = NewClass("scala.collection.immutable.Vector[A]", IndexedSeqClass.Of(A)).Alias("scala.Vector")
	ArraySeqClass     = NewClass("scala.collection.immutable.ArraySeq[A]", IndexedSeqClass.Of(A)).Alias("scala.collection.mutable.ArraySeq", "scala.collection.mutable.WrappedArray")
	RangeClass        = NewClass("scala.collection.immutable.Range[A]", IndexedSeqClass.Of(A)).Alias("scala.Range")
	BufferClass       = NewClass("scala.collection.mutable.Buffer[A]", SeqClass.Of(A)).Alias("scala.collection.mutable.Seq")
	ArrayBufferClass  = NewClass("scala.collection.mutable.ArrayBuffer[A]", BufferClass.Of(A))

	SetClass     = NewClass("scala.collection.immutable.Set[A]", IterableClass.Of(A)).Alias("scala.Set", "scala.collection.Set")
	HashSetClass = NewClass("scala.collection.immutable.HashSet[A]", SetClass.Of(A))
	MapClass     = NewClass("scala.collection.immutable.Map[K, V]", IterableClass.Of(TupleClass.Of(K, V))).Alias("scala.Map", "scala.collection.Map")
	HashMapClass = NewClass("scala.collection.immutable.HashMap[K, V]", MapClass.Of(K, V))
)

// Unit is ().
var Unit Value = Header{UnitClass}

// Symbol is 'name.
type Symbol string

func (Symbol) Class() *Class    { return SymbolClass }
func (s Symbol) String() string { return "Symbol(" + string(s) + ")" }

// ClassOf returns the class in which a value's methods are found.
func ClassOf(v Value) *Class {
	switch v := v.(type) {
	case int64:
		return IntClass
	case string:
		return StringClass
	case value.Tuple:
		return TupleClass
	case float64:
		return DoubleClass
	case bool:
		return BooleanClass
	case Object:
		return v.Class()
	case jvm.Long:
		return LongClass
	case jvm.Char:
		return CharClass
	case jvm.Float:
		return FloatClass
	case jvm.Short:
		return ShortClass
	case jvm.Byte:
		return ByteClass
	case nil:
		return NullClass
	}
	return AnyClass
}
