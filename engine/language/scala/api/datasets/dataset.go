package datasets

import (
	"cmp"
	"slices"

	"shufflescope/engine/language/scala"
	"shufflescope/engine/language/scala/api/core"
	"shufflescope/engine/session"
	"shufflescope/engine/session/operators"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

var (
	datasetClass = scala.NewClass(sqlPackage+"Dataset[T]", scala.Serializable)
	// DataFrame is only another name in Spark. Here it is the class of a Dataset[Row].
	frameClass = scala.NewClass(sqlPackage+"DataFrame", datasetClass.Of(rowType))
)

// dataset is a program's Dataset. It holds rows, which are made into objects only when the program needs them.
type dataset struct {
	*session.Frame
	// element is nil for Row.
	element *scala.Type
	// records is made on first use, and kept, as Spark keeps it.
	records Value
	level   Value
}

func (d *dataset) source() *dataset    { return d }
func (d *dataset) Class() *scala.Class { return d.Type().Class }
func (d *dataset) Repr() string        { return d.String() }

// Type implements scala.Typed.
func (d *dataset) Type() *scala.Type {
	if d.element == nil || d.element.Class == rowClass {
		return frameClass.Of()
	}
	return datasetClass.Of(d.element)
}

func (d *dataset) String() string { return "[" + session.Outline(d.Plan) + "]" }

func (d *dataset) decoder(c *call) decoder { return c.rowDecoder(d.Fields(), d.element) }

// encoder is for rows like the Dataset's own.
func (d *dataset) encoder() *encoder {
	if d.Class() == frameClass {
		return &encoder{rowType, d.Fields()}
	}
	return encoderOf(d.element)
}

func naming(scope session.Scope) func(*dataset, *call) any {
	return procedure(func(d *dataset, c *call) {
		c.NameView(scope, c.table(0), d.Frame, !slices.Contains([]string{"createTempView", "createGlobalTempView"}, c.Operator))
	})
}

func init() {
	offer(datasetClass, operators.DataFrame, methods[*dataset]{
		{"apply, col(colName: String): Column", func(d *dataset, c *call) any {
			return columnOf(c.ColumnsMatching(d.Plan, c.text(0), c.Semantics().QuotedRegexNames))
		}},
		{"colRegex(colName: String): Column", func(d *dataset, c *call) any { return columnOf(c.ColumnsMatching(d.Plan, c.text(0), true)) }},
		{"scalar(): Column", func(d *dataset, c *call) any { return columnOf(c.Scalar(d.Plan)) }},
		{"columns: Array[String]", func(d *dataset, _ *call) any { return arrayOf(types.FieldNames(d.Fields())) }},
		{"schema: StructType", func(d *dataset, _ *call) any { return structOf(d.Fields()) }},
		{"dtypes: Array[(String, String)]", func(d *dataset, _ *call) any {
			return arrayOf(value.Mapped(d.Fields(), func(f types.Field) Value { return value.Tuple{f.Name, dataType{f.Type}.String()} }))
		}},
		{"encoder: Encoder[T]", func(d *dataset, _ *call) any { return d.encoder() }},
		{"inputFiles: Array[String]", func(d *dataset, _ *call) any { return arrayOf(d.InputFiles()) }},
		{"isStreaming: Boolean", func(*dataset, *call) any { return false }},
		{"sparkSession, sqlContext: SparkSession", func(*dataset, *call) any { return Session }},
		{"printSchema(level: Int = 0): Unit", procedure(func(d *dataset, c *call) { c.println(types.Tree(d.Fields(), c.given.Int(0))) })},
		{"explain(extended: Boolean = false): Unit", procedure(func(d *dataset, c *call) {
			c.println(d.Query().Explain(map[bool]string{false: "simple", true: "extended"}[c.flag(0)], d.Written))
		})},
		{"explain(mode: String): Unit", procedure(func(d *dataset, c *call) { c.println(d.Query().Explain(c.text(0), d.Written)) })},
		{"createTempView, createOrReplaceTempView, registerTempTable(viewName: String): Unit", naming(session.Temporary)},
		{"createGlobalTempView, createOrReplaceGlobalTempView(viewName: String): Unit", naming(session.Global)},
		{"cache, persist(newLevel: StorageLevel = usual): This", chaining(func(d *dataset, c *call) {
			if d.level = core.LevelNamed("MEMORY_AND_DISK"); c.has(0) {
				d.level = c.arg(0)
			}
			d.Persist(core.LevelDescription(d.level))
		})},
		{"unpersist(blocking: Boolean = false): This", chaining(func(d *dataset, _ *call) {
			d.Unpersist()
			d.level = nil
		})},
		{"storageLevel: StorageLevel", func(d *dataset, c *call) any {
			if !c.Queries.IsCached(d.Plan) {
				return core.LevelNamed("NONE")
			}
			return cmp.Or(d.level, core.LevelNamed("MEMORY_AND_DISK"))
		}},
	})
}
