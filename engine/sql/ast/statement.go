package ast

import (
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// Statement is a Query or one of the commands in this file.
type Statement any

// Query is anything that yields rows: a whole query, or an item of a FROM clause.
type Query interface{ query() }

// Select is one SELECT with its clauses. From is nil without a FROM.
type Select struct {
	At
	Hints         []Hint
	Distinct      bool
	Items         []Expr
	From          Query
	Where, Having Expr
	Grouping      *Grouping
	Windows       map[string]*Window
}

// Grouping is a GROUP BY.
type Grouping struct {
	Keys []Expr
	// All groups by every item without an aggregate.
	All bool
	// Sets lists, for ROLLUP, CUBE and GROUPING SETS, which keys each grouping uses.
	Sets [][]int
}

// Hint is a join or partitioning hint.
type Hint struct {
	At
	Name string
	Args []Expr
}

// Arranged is a query with the clauses that may follow it.
type Arranged struct {
	At
	Query                         Query
	OrderBy, SortBy, DistributeBy []Expr
	Limit, Offset                 Expr
}

// SetOperation is UNION, INTERSECT or EXCEPT.
type SetOperation struct {
	At
	Operator    string
	All         bool
	Left, Right Query
}

// With defines named queries for the one that follows.
type With struct {
	Named []*Named
	Query Query
	// Recursive lets each of them read itself.
	Recursive bool
}

// Named is one query of a WITH. MaxLevels is nil without MAX RECURSION LEVEL.
type Named struct {
	Aliased
	MaxLevels *int
}

// Lateral is a FROM item that may read the items before it.
type Lateral struct{ Query Query }

// Table is a table or a view.
type Table struct{ Name }

// TableFunction is a call in a FROM clause, such as range(10).
type TableFunction struct{ *Call }

// Values is rows written out.
type Values struct {
	At
	Rows [][]Expr
}

// Aliased gives a query a name, and perhaps names its columns.
type Aliased struct {
	At
	Query   Query
	Name    string
	Columns []string
}

// Join is two FROM items. How is spelled as DataFrame.join spells it.
type Join struct {
	At
	How         string
	Left, Right Query
	On          Expr
	Using       []*Name
	Natural     bool
}

// LateralView adds a generator's columns to each row.
type LateralView struct {
	At
	Query     Query
	Generator *Call
	Outer     bool
	Name      string
	Columns   []string
}

// Pivot turns the Values of a Column into columns.
type Pivot struct {
	At
	Query      Query
	Aggregates []Expr
	Column     Expr
	Values     []Expr
}

// Unpivot turns each of some Columns into a row with its name and its value.
type Unpivot struct {
	At
	Query       Query
	Columns     []Expr
	Name, Value string
	KeepsNulls  bool
}

// Sample is TABLESAMPLE with a share of the rows. Seed is nil without REPEATABLE.
type Sample struct {
	At
	Query    Query
	Fraction float64
	Seed     *int64
}

// Planned is a DataFrame that stands in an expression as a subquery.
type Planned struct{ Plan expr.Query }

func (*Unpivot) query()       {}
func (*Sample) query()        {}
func (*Planned) query()       {}
func (*Select) query()        {}
func (*Arranged) query()      {}
func (*SetOperation) query()  {}
func (*With) query()          {}
func (*Lateral) query()       {}
func (*Table) query()         {}
func (*TableFunction) query() {}
func (*Values) query()        {}
func (*Aliased) query()       {}
func (*Join) query()          {}
func (*LateralView) query()   {}
func (*Pivot) query()         {}

// Create is CREATE TABLE, VIEW or DATABASE. What is "table", "view" or "database".
type Create struct {
	What                                    string
	Name                                    *Name
	Replace, IfNotExists, Temporary, Global bool
	Columns                                 []types.Field
	Format                                  string
	Options                                 map[string]string
	PartitionBy, BucketBy, SortBy           []string
	Buckets                                 int
	Query                                   Query
}

// Insert is INSERT INTO or INSERT OVERWRITE.
type Insert struct {
	Table   *Name
	Columns []string
	// Partition holds the values that a PARTITION clause fixes.
	Partition []*Alias
	Overwrite bool
	Query     Query
}

// Analyze is ANALYZE TABLE.
type Analyze struct {
	Table              *Name
	NoScan, AllColumns bool
	Columns            []*Name
}

// Describe is DESCRIBE of a table or a view, or of one Column of it.
type Describe struct {
	Table, Column *Name
	Extended      bool
}

// Set is SET or RESET. Without a Value, SET reads the setting.
type Set struct {
	Key   string
	Value *string
	Reset bool
}

// Explain is EXPLAIN, with a mode as DataFrame.explain names it.
type Explain struct {
	Mode  string
	Query Query
}

// Command is a statement with at most a name: "drop table", "drop view", "drop database",
// "use", "refresh", "truncate", "cache", "cache lazy", "uncache", "clear cache",
// "show tables", "show views", "show databases", "show columns" or "show partitions".
type Command struct {
	Verb     string
	Name     *Name
	IfExists bool
	// Cascade drops a database with its tables.
	Cascade bool
}

// Rollup returns the grouping sets of ROLLUP over some keys: each prefix, longest first.
func Rollup(keys int) [][]int {
	return value.Tabulated(keys+1, func(dropped int) []int { return value.Tabulated(keys-dropped, func(key int) int { return key }) })
}

// maxCubeKeys gives Spark's limit of 4096 grouping sets.
const maxCubeKeys = 12

// Cube returns the grouping sets of CUBE over some keys: every subset.
func Cube(keys int) [][]int {
	if keys > maxCubeKeys {
		panic(value.OverLimit("a cube has at most {{.maxCubeKeys}} columns, and this one has {{.keys}}", "maxCubeKeys", maxCubeKeys, "keys", keys))
	}
	sets := make([][]int, 1<<keys)
	for left := range sets {
		for key := range keys {
			if left>>(keys-1-key)&1 == 0 {
				sets[left] = append(sets[left], key)
			}
		}
	}
	return sets
}

// Product returns each of some grouping sets joined to each of some others.
func Product(sets, others [][]int) (joined [][]int) {
	if len(sets)*len(others) > 1<<maxCubeKeys {
		panic(value.OverLimit("a GROUP BY has at most {{.n}} grouping sets", "n", 1<<maxCubeKeys))
	}
	for _, set := range sets {
		for _, other := range others {
			joined = append(joined, slices.Concat(set, other))
		}
	}
	return joined
}
