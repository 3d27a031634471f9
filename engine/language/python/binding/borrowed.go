package binding

import (
	"strings"

	"shufflescope/engine/language/python"
	"shufflescope/engine/value"
)

// borrowed lists what PySpark's modules import for their own use, by where it comes from; "" stands for whole
// modules. Programs import these by habit: `from pyspark.sql.functions import cast` works, and gives typing.cast.
var borrowed = map[string]map[string]string{
	"pyspark":      {"": "sys", "typing": "cast Any Callable TypeVar Union", "functools": "wraps"},
	"pyspark.conf": {"": "sys", "typing": "Dict List Optional Tuple cast"},
	"pyspark.context": {
		"": "os sys shutil uuid warnings", "typing": "Any Callable Dict Iterable List Optional Sequence Tuple cast",
		"pyspark": "SparkConf RDD StorageLevel Accumulator Broadcast TaskContext SparkFiles",
	},
	"pyspark.rdd": {
		"": "copy sys os operator warnings heapq bisect random", "typing": "Any Callable Dict Iterable Iterator List Optional Sequence Tuple Union cast",
		"collections": "defaultdict", "itertools": "chain", "functools": "reduce", "math": "sqrt log isinf isnan pow ceil",
		"pyspark": "StorageLevel", "pyspark.statcounter": "StatCounter", "pyspark.resultiterable": "ResultIterable",
	},
	"pyspark.sql.functions": {
		"":                  "decimal sys functools warnings",
		"typing":            "Any cast Callable Mapping Sequence Iterable overload Optional Tuple Type TYPE_CHECKING Union ValuesView",
		"pyspark.sql.types": "ByteType DataType NumericType", "pyspark.errors": "PySparkTypeError PySparkValueError",
	},
	"pyspark.sql.types": {
		"": "os sys decimal time math datetime calendar json re", "functools": "reduce",
		"typing":         "cast overload Any Callable ClassVar Dict Iterable Iterator List Optional Union Tuple Type TypeVar TYPE_CHECKING",
		"pyspark.errors": "IllegalArgumentException PySparkTypeError PySparkValueError PySparkIndexError PySparkRuntimeError PySparkAttributeError PySparkKeyError",
	},
	"pyspark.sql.session": {
		"": "os sys warnings", "typing": "Any Dict Iterable List Optional Tuple Union cast", "functools": "reduce", "pyspark": "SparkConf",
		"pyspark.sql": "DataFrame DataFrameReader", "pyspark.sql.conf": "RuntimeConfig", "pyspark.sql.functions": "lit",
		"pyspark.sql.types": "AtomicType DataType StructField StructType",
	},
	"pyspark.sql.context": {"pyspark.sql": "SparkSession DataFrame DataFrameReader UDFRegistration HiveContext", "pyspark.sql.types": "AtomicType DataType StructType"},
	"pyspark.sql.dataframe": {
		"": "sys random", "typing": "Any Callable Dict Iterator List Optional Sequence Tuple Union", "pyspark": "StorageLevel",
		"pyspark.sql": "Column DataFrameWriter Row", "pyspark.sql.types": "StructType",
	},
	"pyspark.sql.column":     {"pyspark.sql.types": "DataType"},
	"pyspark.sql.group":      {"pyspark.sql": "Column SparkSession DataFrame"},
	"pyspark.sql.window":     {"": "sys", "typing": "Sequence Union"},
	"pyspark.sql.readwriter": {"pyspark.sql.types": "StructType"},
	"pyspark.sql.udf":        {"pyspark.sql": "Column", "pyspark.sql.types": "DataType StringType StructType"},
}

// importedOnly lists names that stand in many a program's imports without being used. Only their use stops the run.
var importedOnly = map[string]string{
	"pyspark": "SparkFiles HiveContext", "pyspark.sql": "HiveContext Observation",
}

// addHabits lets a module give the names that programs import from it by habit.
func addHabits(module *python.Module) {
	for from, names := range borrowed[module.Name] {
		module.Borrows(from, strings.Fields(names)...)
	}
	for name := range strings.FieldsSeq(importedOnly[module.Name]) {
		module.Set(name, lacking{module.Name + "." + name})
	}
}

// lacking is a name that can be imported, and nothing else.
type lacking struct{ name string }

var lackingClass = python.NewClass("pyspark.lacking")

func (l lacking) Class() *python.Class { return lackingClass }
func (l lacking) TypeName() string     { return "type" }
func (l lacking) Repr() string         { return "<class '" + l.name + "'>" }

func init() {
	refuse := func(c python.Call) value.Value {
		panic(value.Unsupported("Shufflescope does not support {{.name}}", "name", c.Self.(lacking).name))
	}
	lackingClass.Method("__call__", "*args, **kwargs", refuse)
	lackingClass.Method("__getattr__", "name", refuse)
}
