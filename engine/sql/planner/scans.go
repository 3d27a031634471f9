package planner

import (
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/value"
)

// reading is a table or a cache, with the filter and the projection right above it, if there are any.
type reading struct {
	project *logical.Project
	filter  *logical.Filter
	source  logical.Plan
}

// scan plans a reading as a whole, so that its scan knows what is needed. For any other plan it returns nil.
func (pl *Planner) scan(p logical.Plan) *physical.Node {
	r := reading{source: p}
	r.project, _ = r.source.(*logical.Project)
	if r.project != nil {
		r.source = r.project.Child
	}
	var conditions []expr.Expr
	r.filter, _ = r.source.(*logical.Filter)
	if r.filter != nil {
		r.source, conditions = r.filter.Child, expr.Conjuncts(r.filter.Condition)
	}

	var n *physical.Node
	switch source := r.source.(type) {
	case *logical.Relation:
		var scan *physical.FileSourceScan
		scan, conditions = r.files(source, conditions)
		scan.Batched = source.Table.Format == "parquet" && conf.WholeStageCodegen.In(pl.conf)
		n = pl.node(source, scan)
		n.Output = scan.Columns
		retyped := pl.pruneFields(n, r, conditions)
		if conditions = value.Mapped(conditions, retyped); r.project != nil {
			r.project = logical.MapExpressions(r.project, retyped).(*logical.Project)
		}
	case *physical.InMemoryRelation:
		scan := &physical.InMemoryTableScan{Of: source, Columns: r.cachedColumns(conditions), Filters: conditions}
		n = pl.node(source, scan)
		n.Output = scan.Columns
	default:
		return nil
	}
	if len(conditions) > 0 {
		n = pl.filter(r.filter, expr.And(conditions...), n)
	}
	if r.project != nil && !expr.EqualLists(r.project.Columns, n.Output) {
		n = pl.node(r.project, &physical.Project{Columns: r.project.Columns}, n)
	}
	// The top node does the work of whatever the scan has absorbed.
	n.Link, n.Estimate = p.Source().ID, pl.estimator.Of(p).Estimate
	return n
}

func (r reading) needed(conditions []expr.Expr) []*expr.Attribute {
	if r.project == nil {
		return r.source.Output()
	}
	return expr.References(slices.Concat(expr.List(r.project.Columns), conditions)...)
}

// files returns the scan, and the conditions that its choice of partitions does not settle.
func (r reading) files(table *logical.Relation, conditions []expr.Expr) (*physical.FileSourceScan, []expr.Expr) {
	scan := &physical.FileSourceScan{Of: table}
	var open []expr.Expr
	for _, condition := range conditions {
		if pruning, ok := condition.(*logical.DynamicPruning); ok {
			scan.Pruning = append(scan.Pruning, physical.Pruning{DynamicPruning: *pruning})
		} else if stats.IsPartitionFilter(condition, table) {
			scan.PartitionFilters = append(scan.PartitionFilters, condition)
		} else {
			open = append(open, condition)
			if implied := expr.ImpliedOn(condition, stats.PartitionColumns(table)); implied != nil && stats.IsPartitionFilter(implied, table) {
				scan.PartitionFilters = append(scan.PartitionFilters, implied)
			}
		}
	}
	data, needed := table.Columns[:len(table.Table.DataColumns)], r.needed(open)
	scan.DataFilters = value.Kept(open, func(condition expr.Expr) bool {
		return expr.Deterministic(condition) && expr.ReadsOnly(condition, data)
	})
	scan.Columns = append(value.Kept(data, func(column *expr.Attribute) bool { return expr.ReadsOnly(column, needed) }), stats.PartitionColumns(table)...)
	return scan, open
}

// cachedColumns follows a plain projection if it can, which then has nothing left to do.
func (r reading) cachedColumns(conditions []expr.Expr) []*expr.Attribute {
	needed := r.needed(conditions)
	if r.project == nil || expr.EqualLists(r.project.Columns, needed) {
		return needed
	}
	slices.SortStableFunc(needed, func(a, b *expr.Attribute) int { return strings.Compare(a.Name, b.Name) })
	return needed
}

// withoutReordering drops the projection of a scan that only puts its columns in another order, where no operator above goes by that.
func withoutReordering(n *physical.Node, orderMatters bool) *physical.Node {
	passesOn := false
	switch op := n.Op.(type) {
	case *physical.Project:
		if !orderMatters && onlyReorders(op, n.Child()) {
			bare := *n.Child()
			bare.Link, bare.Estimate = n.Link, n.Estimate
			return &bare
		}
		orderMatters = false
	case *physical.Aggregate, *physical.TakeOrderedAndProject:
		orderMatters = false
	case *physical.Filter, *physical.Join, *physical.Window:
		passesOn = true
	case *physical.Expand:
	default:
		orderMatters = true
	}
	n = n.MapChildren(func(input *physical.Node) *physical.Node { return withoutReordering(input, orderMatters) })
	if !passesOn || orderMatters {
		return n
	}
	var passed []*expr.Attribute
	for _, input := range n.Children {
		for _, column := range input.Output {
			if i := expr.IndexOf(n.Output, column.ID); i >= 0 {
				passed = append(passed, n.Output[i])
			}
		}
	}
	reordered := *n
	reordered.Output = slices.Concat(passed, n.Output[len(passed):])
	return &reordered
}

func onlyReorders(project *physical.Project, input *physical.Node) bool {
	scan, columns := input, expr.List(project.Columns)
	if physical.As[physical.Filter](scan) != nil {
		scan = scan.Child()
	}
	return (physical.As[physical.FileSourceScan](scan) != nil || physical.As[physical.InMemoryTableScan](scan) != nil) &&
		!expr.Contains[*expr.Alias](columns...) && len(columns) == len(input.Output) && len(expr.References(columns...)) == len(columns)
}
