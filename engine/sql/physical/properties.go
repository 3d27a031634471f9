package physical

import (
	"fmt"
	"slices"

	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// maxForms bounds the spellings of one key that are kept track of.
const maxForms = 16

// Requirement is what the operator asks of one of its inputs.
func (n *Node) Requirement(input int) Requirement {
	switch op := n.Op.(type) {
	case *Sort:
		if op.Global {
			return Requirement{Need: Ordered, Keys: KeysOf(op.Order)}
		}
	case *GlobalLimit:
		return Requirement{Need: AllTuples}
	case *Window:
		return together(KeysOf(op.PartitionBy), KeysOf(op.OrderBy))
	case *MapObjects:
		if op.Of.Keys != nil {
			return together(KeysOf(op.Of.Keys), nil)
		}
	case *WindowGroupLimit:
		r := together(KeysOf(op.Rank.PartitionBy), KeysOf(op.Rank.OrderBy))
		if !op.Final {
			r.Need = Anywhere
		}
		return r
	case *Aggregate:
		r := together(KeysOf(op.Keys), nil)
		if !op.Gathers {
			r.Need = Anywhere
		}
		if op.Kind != SortAggregate {
			r.Order = nil
		}
		return r
	case *Join:
		if op.Broadcasts() && input == op.Build.Index() {
			return Requirement{Need: Broadcast}
		}
		r := Requirement{Keys: KeysOf(op.KeysOf(input))}
		if op.Shuffles() && !op.Skew {
			r.Need = Clustered
		}
		if op.Strategy == trace.SortMergeJoin {
			r.Order = r.Keys
		}
		return r
	}
	return Requirement{}
}

func together(keys, thenBy []Key) Requirement {
	if len(keys) == 0 {
		return Requirement{Need: AllTuples, Order: thenBy}
	}
	return Requirement{Need: Clustered, Keys: keys, Order: slices.Concat(keys, thenBy)}
}

// Partitioning is where the operator's rows are.
func (n *Node) Partitioning() Partitioning {
	switch op := n.Op.(type) {
	case *ShuffleExchange:
		return op.To
	case *Stage:
		return op.Plan.Partitioning()
	case *ReusedExchange:
		return op.Of.Partitioning().through(renaming(op.Of.Output, n.Output))
	case *InMemoryTableScan:
		if plan := op.Of.settled(); plan != nil {
			return plan.Partitioning().through(renaming(plan.Output, op.Of.Columns)).through(expr.AsNamed(op.Columns))
		}
	case *FileSourceScan:
		return op.partitioning()
	case *AQEShuffleRead:
		return op.partitioning(n.Child())
	case *Range:
		if op.Of.Count() > 0 && op.Slices == 1 {
			return OnePartition
		} else if op.Of.Count() > 0 {
			return Partitioning{Scheme: Ranged, Keys: n.Ordering(), Count: op.Slices}
		}
	case *CollectLimit, *TakeOrderedAndProject:
		return OnePartition
	case *Coalesce:
		if op.Partitions == 1 {
			return OnePartition
		}
		return Partitioning{Scheme: Unknown, Count: op.Partitions}
	case *Union:
		return op.partitioning(n)
	case *Join:
		return op.partitioning(n)
	case *Project:
		return n.Child().Partitioning().through(op.Columns)
	case *Aggregate:
		return n.Child().Partitioning().through(op.Keys).through(op.yields())
	case *Filter, *Sort, *Window, *WindowGroupLimit, *LocalLimit, *GlobalLimit, *Sample, *Generate, *BatchEvalPython:
		return n.Child().Partitioning()
	}
	return Partitioning{Scheme: Unknown}
}

// Ordering is how each of the operator's partitions is sorted.
func (n *Node) Ordering() []Key {
	switch op := n.Op.(type) {
	case *FileSourceScan:
		return op.ordering()
	case *Sort:
		return KeysOf(op.Order)
	case *TakeOrderedAndProject:
		return through(KeysOf(op.Order), op.Columns)
	case *Range:
		return []Key{{Forms: []expr.Expr{op.Of.Column}, Descending: op.Of.Step < 0, NullsFirst: op.Of.Step > 0}}
	case *Project:
		return through(n.Child().Ordering(), op.Columns)
	case *Aggregate:
		if op.Kind == SortAggregate {
			return through(KeysOf(expr.Attributes(op.Keys)), op.yields())
		}
	case *Join:
		return op.ordering(n)
	case *Filter, *Window, *WindowGroupLimit, *LocalLimit, *GlobalLimit, *BatchEvalPython:
		return n.Child().Ordering()
	}
	return nil
}

func (a *Aggregate) yields() []expr.Named {
	if a.Last {
		return a.Results
	}
	return expr.AsNamed(a.Intermediate())
}

func renaming(from, to []*expr.Attribute) []expr.Named {
	return value.Tabulated(len(from), func(i int) expr.Named { return to[i].DefinedAs(from[i]) })
}

// through spells keys in terms of a projection's columns. It stops at the first key that is lost.
func through(keys []Key, columns []expr.Named) (kept []Key) {
	output := expr.Attributes(columns)
	for _, key := range keys {
		var forms []expr.Expr
		for _, form := range key.Forms {
			candidates := []expr.Expr{form, expr.Replace(form, func(e expr.Expr) expr.Expr {
				if i := slices.IndexFunc(columns, func(column expr.Named) bool { return expr.Equal(expr.Unalias(column), e) }); i >= 0 {
					return output[i]
				}
				return nil
			})}
			for i, column := range columns {
				if expr.Equal(expr.Unalias(column), form) {
					candidates = append(candidates, output[i])
				}
			}
			for _, candidate := range candidates {
				if expr.ReadsOnly(candidate, output) && !stats.Among(candidate, forms) && len(forms) < maxForms {
					forms = append(forms, candidate)
				}
			}
		}
		if key.Forms = forms; len(forms) == 0 {
			break
		}
		kept = append(kept, key)
	}
	return kept
}

func (p Partitioning) through(columns []expr.Named) Partitioning {
	keys := through(p.Keys, columns)
	if len(keys) < len(p.Keys) {
		return p.forgotten()
	}
	p.Keys = keys
	return p
}

func (r *AQEShuffleRead) partitioning(stage *Node) Partitioning {
	p := stage.Partitioning()
	if sizes := As[Stage](stage).Sizes; r.Local && len(r.Reads) == sizes.Mappers() && As[ReusedExchange](As[Stage](stage).Plan) == nil {
		// One task for each mapper puts every row back where it came from.
		return As[Stage](stage).Plan.Child().Partitioning()
	}
	if p.Count = len(r.Reads); r.Local || r.splits() {
		return p.forgotten()
	}
	p.Boundaries = fmt.Sprint(r.Reads)
	return p
}

func (u *Union) partitioning(n *Node) Partitioning {
	first := n.Children[0].Partitioning()
	for _, input := range n.Children {
		if !u.KeepsPartitioning || !input.Partitioning().through(renaming(input.Output, n.Output)).Same(first) {
			return Partitioning{Scheme: Unknown}
		}
	}
	return first
}

// equated adds, to each key that the join compares, what it compares it with.
func (j *Join) equated(keys []Key) []Key {
	if !j.Type.IsInner() {
		return keys
	}
	keys = slices.Clone(keys)
	for k, key := range keys {
		for i := range j.Keys.Left {
			for _, pair := range [][2]expr.Expr{{j.Keys.Left[i], j.Keys.Right[i]}, {j.Keys.Right[i], j.Keys.Left[i]}} {
				if stats.Among(pair[0], key.Forms) {
					keys[k].Forms = append(slices.Clip(keys[k].Forms), pair[1])
				}
			}
		}
	}
	return keys
}

// leading is the input whose rows come out where, and in the order that, they went in. It is nil if there is none.
func (j *Join) leading(n *Node) *Node {
	switch {
	case j.Strategy == trace.CartesianProduct || j.Type == logical.FullOuter:
		return nil
	case j.Strategy == trace.SortMergeJoin && j.Type == logical.RightOuter:
		return n.Children[1]
	case j.Strategy == trace.SortMergeJoin:
		return n.Children[0]
	case j.ReportsBuildSide():
		return nil
	}
	return n.Children[1-j.Build.Index()]
}

func (j *Join) partitioning(n *Node) Partitioning {
	leading := j.leading(n)
	if j.Shuffles() {
		leading = n.Children[0]
		if j.Type == logical.RightOuter {
			leading = n.Children[1]
		}
	}
	if leading == nil {
		return Partitioning{Scheme: Unknown}
	}
	p := leading.Partitioning()
	if j.Type == logical.FullOuter || j.Skew {
		return p.forgotten()
	}
	if p.Scheme == Hashed {
		p.Keys = j.equated(p.Keys)
	}
	if j.Shuffles() && j.Type.IsInner() {
		if other := n.Children[1].Partitioning(); len(other.Keys) == len(p.Keys) && p.Scheme == Hashed {
			for i := range p.Keys {
				p.Keys[i].Forms = slices.Concat(p.Keys[i].Forms, other.Keys[i].Forms)
			}
		}
	}
	return p
}

func (j *Join) ordering(n *Node) []Key {
	leading := j.leading(n)
	switch {
	case leading == nil || j.Strategy == trace.ShuffledHashJoin && j.ReportsBuildSide():
		return nil
	case j.Strategy != trace.SortMergeJoin:
		return leading.Ordering()
	}
	order := leading.Ordering()
	return j.equated(order[:min(len(order), len(j.Keys.Left))])
}
