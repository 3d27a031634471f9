// Package optimizer rewrites a logical plan into a cheaper one that yields the
// same rows. Each rule bears the name of its counterpart in Spark's Catalyst.
//
//	optimizer.go    the rules, in the order they run
//	prepare.go      hints, aliases and grouping keys
//	simplify.go     constants, nulls and logic within an expression
//	comparisons.go  comparisons, IN and LIKE
//	times.go        comparisons between days and moments
//	branches.go     CASE WHEN and IF
//	calls.go        calls that undo or repeat each other
//	constants.go    columns that are known to hold one value
//	constraints.go  what is known to hold for every row, and the filters that follow from it
//	filters.go      moving filters towards the data
//	joins.go        ordering, narrowing and moving joins
//	joinorder.go    ordering them by cost
//	bloom.go        a join's keys as a filter on its other side
//	columns.go      dropping unused columns, and merging projections
//	nested.go       dropping the unused fields of structs
//	aliases.go      names that rename nothing
//	windows.go      merging, ordering and limiting windows
//	distinct.go     DISTINCT over different arguments
//	decimals.go     summing small decimals as whole numbers
//	redundant.go    sorts, shuffles and aggregates that change nothing
//	limits.go       limits
//	empty.go        inputs that are empty, or that the driver holds
//	pruning.go      dynamic partition pruning
//	subqueries.go   answering several subqueries at once
//	subfilters.go   conditions with a subquery, which are joins here and move like filters
//	python.go       giving Python UDFs an operator of their own
package optimizer

import (
	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/verdict"
	"shufflescope/engine/value"
)

const (
	// maxOperators is the size of the largest plan.
	maxOperators = 5000
	maxRounds    = 100
)

// Optimizer serves one query.
type Optimizer struct {
	Conf *conf.Conf
	Log  verdict.Log
	// Poll is called between rules, and panics if the run was cancelled.
	Poll func()
	// Steps lists what the rules have done so far.
	Steps []Step

	lastID, bloomFilters int
}

// Step is the plan after a rule has changed it.
type Step struct {
	Rule string
	Plan logical.Plan
}

type rule struct {
	name  string
	apply func(logical.Plan) logical.Plan
}

func down(name string, rewrite func(logical.Plan) logical.Plan) rule {
	return rule{name, func(p logical.Plan) logical.Plan { return logical.TransformDown(p, rewrite) }}
}

func up(name string, rewrite func(logical.Plan) logical.Plan) rule {
	return rule{name, func(p logical.Plan) logical.Plan { return logical.TransformUp(p, rewrite) }}
}

func onExpressions(name string, rewrite func(expr.Expr) expr.Expr) rule {
	return up(name, func(p logical.Plan) logical.Plan {
		return mapExpressions(p, func(e expr.Expr) expr.Expr {
			if _, ok := p.(*logical.Generate); ok {
				// The generator itself stays a call, whatever its arguments.
				return expr.MapChildren(e, func(arg expr.Expr) expr.Expr { return expr.TransformUp(arg, rewrite) })
			}
			return expr.TransformUp(e, rewrite)
		})
	})
}

// Optimize applies every rule to a plan that Number has been through.
func (o *Optimizer) Optimize(p logical.Plan) logical.Plan {
	var (
		pushDown = down("PushDownPredicates", pushDownPredicates)
		prune    = rule{"ColumnPruning", pruneColumns}
		collapse = up("CollapseProject", collapseProject)
		aliases  = rule{"RemoveRedundantAliases", removeRedundantAliases}
		noops    = up("RemoveNoopOperators", removeNoop)
		local    = []rule{up("ConvertToLocalRelation", evaluateLocally), up("PropagateEmptyRelation", knownEmptiness.Propagate)}
	)
	operators := []rule{
		down("ReorderJoin", reorderJoins),
		onExpressions("ConstantFolding", foldConstants),
		onExpressions("NullPropagation", propagateNulls),
		up("ConstantPropagation", propagateConstants),
		onExpressions("OptimizeIn", optimizeIn),
		onExpressions("ReorderAssociativeOperator", gatherConstants),
		onExpressions("SimplifyConditionals", simplifyBranches),
		onExpressions("PushFoldableIntoBranches", pushIntoBranches),
		up("ReplaceNullWithFalseInPredicate", falseForNull),
		onExpressions("SimplifyCasts", simplifyCasts),
		onExpressions("SimplifyCaseConversionExpressions", lastCaseWins),
		onExpressions("CombineConcats", combineConcats),
		onExpressions("SimplifyExtractValueOps", extractDirectly),
		onExpressions("UnwrapCastInBinaryComparison", unwrapCast),
		onExpressions("LikeSimplification", simplifyLike),
		onExpressions("SimplifyBinaryComparison", simplifyComparison),
		onExpressions("BooleanSimplification", simplifyBoolean),
		down("PushProjectionThroughUnion", pushProjectionThroughUnion),
		down("PushProjectionThroughLimit", pushProjectionThroughLimit),
		down("EliminateOuterJoin", o.eliminateOuterJoin),
		pushDown,
		down("PushDownLeftSemiAntiJoin", o.pushDownSemiJoin),
		down("LimitPushDown", pushDownLimit),
		down("LimitPushDownThroughWindow", limitBelowWindow),
		prune,
		down("NestedColumnAliasing", o.aliasFields),
		up("CollapseRepartition", collapseRepartition),
		collapse,
		up("CollapseWindow", collapseWindow),
		up("TransposeWindow", transposeWindows),
		down("EliminateLimits", EliminateLimits),
		up("CombineUnions", combineUnions),
		{"FoldablePropagation", propagateFoldables},
		{"PruneFilters", o.pruneFilters},
		up("RemoveRedundantAggregates", removeRedundantAggregate),
		aliases,
		noops,
	}

	p = o.once(p, up("EliminateResolvedHint", moveHintsToJoin), up("EliminateResolvedHint", drop[*logical.Hint]),
		up("EliminateSubqueryAliases", drop[*logical.SubqueryAlias]), onExpressions("ReplaceExpressions", replaceCall), up("PullOutGroupingExpressions", pullOutGroupingKeys),
		onExpressions("EliminateDistinct", withoutIdleDistinct), up("EliminateDistinct", eliminateDistinct), noops, up("CombineUnions", combineDistinctUnions))
	p = o.repeat(p, local...)
	p = o.once(p, up("PushDownPredicates", o.pushDownSubqueries))
	p = o.repeat(p, operators...)
	p = o.once(p, up("InferFiltersFromGenerate", o.inferFromGenerate), rule{"InferFiltersFromConstraints", o.inferFilters})
	p = o.repeat(p, operators...)
	p = o.once(p, down("PushExtraPredicateThroughJoin", pushImpliedPredicates), pushDown, rule{"CostBasedJoinReorder", o.reorderByCost}, up("EliminateSorts", eliminateSorts),
		onExpressions("DecimalAggregates", aggregateUnscaled), up("RewriteDistinctAggregates", separateDistincts))
	p = o.repeat(p, append(local, up("OptimizeOneRowPlan", SimplifyOneRow))...)
	// These two find work only if PushDownPredicates is excluded.
	p = o.once(p, down("PushPredicateThroughJoin", pushThroughJoin), prune, collapse, down("PushPredicateThroughNonJoin", pushThroughOthers))
	p = o.once(p, up("PartitionPruning", o.prunePartitions), up("InjectRuntimeFilter", o.injectBloomFilters))
	p = o.once(p, up("ExtractPythonUDFs", extractUDFs), down("LimitPushDown", pushDownLimit), down("InferWindowGroupLimit", limitWindowGroups))
	p = o.repeat(p, pushDown, prune, collapse, aliases, noops)
	return o.once(p, rule{"MergeScalarSubqueries", mergeSubqueries}, up("LimitPushDown", limitEachPartition), up("NormalizeFloatingNumbers", normalizeKeys))
}

// repeat applies the rules in turn until a round changes nothing.
func (o *Optimizer) repeat(p logical.Plan, rules ...rule) logical.Plan {
	for range maxRounds {
		before := p
		p = o.once(p, rules...)
		if logical.Same(before, p) {
			break
		}
	}
	return p
}

func (o *Optimizer) once(p logical.Plan, rules ...rule) logical.Plan {
	p = UpdateNullability(p)
	for _, r := range rules {
		o.Poll()
		if o.Conf.Excludes(r.name) {
			continue
		}
		rewritten := r.apply(p)
		if logical.Same(p, rewritten) {
			continue
		}
		p = o.Number(rewritten)
		if last := len(o.Steps) - 1; last >= 0 && o.Steps[last].Rule == r.name {
			o.Steps = o.Steps[:last]
		}
		o.Steps = append(o.Steps, Step{r.name, p})
	}
	return p
}

// Number gives an ID to each operator that has none of its own.
func (o *Optimizer) Number(p logical.Plan) logical.Plan {
	taken := map[int]bool{0: true}
	return logical.TransformDown(p, func(p logical.Plan) logical.Plan {
		if len(taken) > maxOperators {
			panic(value.OverLimit("the query's plan has more than {{.maxOperators}} operators", "maxOperators", maxOperators).
				WithHint("A DataFrame that is used twice is planned twice. In a loop, cut the plan short with localCheckpoint()."))
		}
		if taken[p.Source().ID] {
			o.lastID++
			p = logical.WithID(p, o.lastID)
		}
		taken[p.Source().ID] = true
		return p
	})
}

// UpdateNullability has every use of a column agree with its input on whether it can be null.
func UpdateNullability(p logical.Plan) logical.Plan {
	return logical.TransformUp(p, func(p logical.Plan) logical.Plan {
		input := inputOf(p)
		nullable := make(map[expr.ID]bool, len(input))
		for _, column := range input {
			nullable[column.ID] = column.CanBeNull
		}
		return replaceEach(p, func(column *expr.Attribute) expr.Expr {
			if canBeNull, known := nullable[column.ID]; known && canBeNull != column.CanBeNull {
				return column.WithNullable(canBeNull)
			}
			return nil
		})
	})
}
