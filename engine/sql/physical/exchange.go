package physical

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/trace"
)

// ShuffleOrigin is who asked for a shuffle, which decides what adaptive execution may do with it.
type ShuffleOrigin string

const (
	EnsureRequirements ShuffleOrigin = "ENSURE_REQUIREMENTS"
	RepartitionByCol   ShuffleOrigin = "REPARTITION_BY_COL"
	RepartitionByNum   ShuffleOrigin = "REPARTITION_BY_NUM"
	RebalanceByNone    ShuffleOrigin = "REBALANCE_PARTITIONS_BY_NONE"
	RebalanceByCol     ShuffleOrigin = "REBALANCE_PARTITIONS_BY_COL"
)

// ShuffleExchange moves rows into the partitions that To describes.
type ShuffleExchange struct {
	To     Partitioning
	Origin ShuffleOrigin
}

func (e *ShuffleExchange) Line(spell Speller) string {
	return "Exchange " + e.To.Spell(spell) + ", " + string(e.Origin)
}

// BroadcastExchange collects rows on the driver, and sends them to every executor.
type BroadcastExchange struct {
	// Keys are what the rows are hashed by, numbered by their place in the input. A nested loop has none.
	Keys      []expr.Expr
	NullAware bool
	Input     []*expr.Attribute
}

func (e *BroadcastExchange) Line(spell Speller) string {
	if len(e.Keys) == 0 {
		return "BroadcastExchange IdentityBroadcastMode"
	}
	if commas(spell, e.Keys) == "" {
		return fmt.Sprint("BroadcastExchange ", e.NullAware)
	}
	bound := map[expr.ID]expr.Expr{}
	for i, column := range e.Input {
		bound[column.ID] = &expr.Attribute{Name: fmt.Sprintf("input[%d, %s, %t]", i, column.DataType, column.CanBeNull), DataType: column.DataType}
	}
	keys := hashedKeys(func(key expr.Expr) string { return expr.Substitute(key, bound).String() }, e.Keys)
	return fmt.Sprintf("BroadcastExchange HashedRelationBroadcastMode(List(%s),%t)", keys, e.NullAware)
}

// hashedKeys spells keys as Spark hashes them: packed into one long, if they are whole numbers that fit.
func hashedKeys(spell Speller, keys []expr.Expr) string {
	packed, bits := "", 0
	for _, key := range keys {
		width := 8 * key.Type().DefaultSize()
		if bits += width; !key.Type().IsIntegral() || width == 64 || bits > 64 {
			return commas(spell, keys)
		}
		if long := "cast(" + spell(key) + " as bigint)"; packed == "" {
			packed = long
		} else {
			packed = fmt.Sprintf("(shiftleft(%s, %d) | (%s & %d))", packed, width, long, int64(1)<<width-1)
		}
	}
	return packed
}

// IsExchange reports whether the node is a shuffle or a broadcast.
func (n *Node) IsExchange() bool {
	return As[ShuffleExchange](n) != nil || As[BroadcastExchange](n) != nil
}

// Exchange looks through a stage or a reuse to the exchange that really runs. Any other node stands for itself.
func (n *Node) Exchange() *Node {
	switch op := n.Op.(type) {
	case *Stage:
		return op.Exchange()
	case *ReusedExchange:
		return op.Of
	}
	return n
}

// ReusedExchange reads the output of an identical exchange elsewhere in the query.
type ReusedExchange struct {
	Of      *Node
	Columns []*expr.Attribute
	// ForPruning is set if that exchange is not in the plan itself, but has run for the keys that prune a scan.
	ForPruning bool
}

func (e *ReusedExchange) Line(Speller) string {
	return "ReusedExchange " + bracket(Plain, e.Columns) + ", " + e.Of.Op.Line(Plain)
}

// Stage is a query stage: an exchange and all below it, which is fixed and runs as a job of its own.
type Stage struct {
	Number int
	// Plan is an exchange or a ReusedExchange.
	Plan        *Node
	Fingerprint string
	// Result is shared with the stages that reuse this one.
	*Result
}

// Result is what the driver knows of a stage once it is Done.
type Result struct {
	Done           bool
	Rows, DataSize int64
	// Sizes is nil for a broadcast, and for a shuffle without mappers.
	Sizes *ShuffleSizes
	// HasNullKey is set for the broadcast of a NOT IN that no row can pass.
	HasNullKey bool
}

// Exchange is the exchange that really runs.
func (s *Stage) Exchange() *Node { return s.Plan.Exchange() }

// Shuffle is nil for a broadcast stage.
func (s *Stage) Shuffle() *ShuffleExchange { return As[ShuffleExchange](s.Exchange()) }

// Kind is the stage's class in Spark.
func (s *Stage) Kind() trace.QueryStageKind {
	if s.Shuffle() == nil {
		return trace.BroadcastQueryStage
	}
	return trace.ShuffleQueryStage
}

func (s *Stage) Line(Speller) string { return fmt.Sprint(s.Kind(), " ", s.Number) }

// AQEShuffleRead reads a finished shuffle stage with other tasks than one for each reducer.
type AQEShuffleRead struct {
	Reads []Read
	// Local marks a read by mapper.
	Local bool
}

// splits reports whether some reducer is shared among tasks.
func (r *AQEShuffleRead) splits() bool {
	return !r.Local && slices.ContainsFunc(r.Reads, func(read Read) bool { return read.Mappers != nil })
}

func (r *AQEShuffleRead) Line(Speller) string {
	coalesces := slices.ContainsFunc(r.Reads, func(read Read) bool { return read.Reducers[1]-read.Reducers[0] > 1 })
	switch {
	case r.Local:
		return "AQEShuffleRead local"
	case r.splits() && coalesces:
		return "AQEShuffleRead coalesced and skewed"
	case r.splits():
		return "AQEShuffleRead skewed"
	case coalesces:
		return "AQEShuffleRead coalesced"
	}
	return "AQEShuffleRead"
}

// LogicalQueryStage is the logical leaf for a part of a running query that is no longer open to planning.
type LogicalQueryStage struct {
	logical.Leaf
	Logical logical.Plan
	// Physical is a Stage, or what stands above one for the same logical operator, such as a final aggregate.
	Physical *Node
	// Expected is the estimate for Logical.
	Expected stats.Stats
}

// Stats are those of the topmost stage, once it has run.
func (q *LogicalQueryStage) Stats() stats.Stats {
	fewest := int64(0)
	for n := range q.Physical.All() {
		if aggregate := As[Aggregate](n); aggregate != nil && len(aggregate.Keys) == 0 {
			fewest = 1
		}
		if stage := As[Stage](n); stage != nil {
			if !stage.Done {
				break
			}
			measured := stats.Counted(float64(stage.DataSize), float64(max(fewest, stage.Rows)))
			measured.Measured = true
			return measured
		}
	}
	return q.Expected
}

// StageOf returns the stage that a logical plan is, or nil.
func StageOf(p logical.Plan) *Stage {
	if q, ok := p.(*LogicalQueryStage); ok {
		return As[Stage](q.Physical)
	}
	return nil
}

func (q *LogicalQueryStage) StandsFor() logical.Plan { return q.Logical }
func (q *LogicalQueryStage) String() string          { return "LogicalQueryStage " + q.Logical.String() }
