package adaptive

import (
	"reflect"

	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/optimizer"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/trace"
)

const uncounted = -1

// propagateEmpty removes the operators that can have no rows, now that a stage has turned out to have none.
func propagateEmpty(root logical.Plan, log verdict.Log) logical.Plan {
	kept := finalRepartition(root)
	rule := optimizer.Emptiness{
		IsEmpty: func(p logical.Plan) bool { return rowCount(p) == 0 && p != kept },
		Empty: func(p logical.Plan) logical.Plan {
			return &logical.EmptyRelation{Leaf: logical.Leaf{Origin: *p.Source(), Columns: p.Output()}}
		},
		StandsAlone: func(p logical.Plan) bool {
			stage := physical.StageOf(p)
			return stage == nil || stage.Shuffle() != nil
		},
	}
	return logical.TransformUp(root, func(p logical.Plan) logical.Plan {
		simpler := p
		switch p := p.(type) {
		case *physical.LogicalQueryStage:
			// The stage of an EmptyRelation would only be made again.
			if _, wasEmpty := p.Logical.(*logical.EmptyRelation); rule.IsEmpty(p) && !wasEmpty {
				return rule.Empty(p)
			}
		case *logical.Join:
			simpler = simplifyJoin(p, rule, log)
		default:
			if kept == nil || p.Source().ID != kept.Source().ID {
				simpler = rule.Propagate(p)
			}
		}
		if simpler != p && isWorthTelling(p) {
			operator := reflect.TypeOf(p).Elem().Name()
			log(verdict.Yes(trace.InputEmpty).Text("operator", operator).Of(trace.RuleEmptyRelation, p.Source().NodeID(), p.Place()))
		}
		return simpler
	})
}

func isWorthTelling(p logical.Plan) bool {
	switch p.(type) {
	case *logical.Project, *logical.Filter:
		return false
	}
	return true
}

func simplifyJoin(j *logical.Join, rule optimizer.Emptiness, log verdict.Log) logical.Plan {
	left, right := rowCount(j.Left), rowCount(j.Right)
	stage := physical.StageOf(j.Right)
	switch {
	case right <= 0:
	case j.Type == logical.LeftAnti && (j.Condition == nil || stage != nil && stage.HasNullKey):
		return rule.Empty(j)
	case j.Type == logical.LeftSemi && j.Condition == nil && rule.StandsAlone(j.Left):
		return j.Left
	case left > 0:
		log(verdict.No(trace.NoInputEmpty).Count("left", int(left)).Count("right", int(right)).Of(trace.RuleEmptyRelation, j.NodeID(), j.Span))
	}
	return rule.Propagate(j)
}

// rowCount is known for a finished stage. For groups over one, it is only known whether there are any.
func rowCount(p logical.Plan) int64 {
	switch p := p.(type) {
	case *logical.EmptyRelation:
		return 0
	case *logical.LocalRelation:
		return int64(len(p.Rows))
	case *physical.InMemoryRelation:
		if p.Loaded != nil {
			return int64(p.Loaded.Rows)
		}
	case *physical.LogicalQueryStage:
		n := p.Physical
		if aggregate := physical.As[physical.Aggregate](n); aggregate != nil && len(aggregate.Keys) > 0 {
			n = n.Child()
		}
		if stage := physical.As[physical.Stage](n); stage != nil && stage.Done {
			return stage.Rows
		}
	}
	return uncounted
}

// finalRepartition finds a repartition that ends the query. It keeps its partitions even if they are empty.
func finalRepartition(p logical.Plan) logical.Plan {
	switch op := p.(type) {
	case *logical.Project, *logical.Filter:
		return finalRepartition(p.Children()[0])
	case *logical.Repartition, *logical.RepartitionByExpression:
		return p
	case *physical.LogicalQueryStage:
		if stage := physical.StageOf(op); stage != nil && stage.Shuffle() != nil && finalRepartition(op.Logical) == op.Logical {
			return p
		}
	}
	return nil
}
