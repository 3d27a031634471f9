package explain

import (
	"cmp"
	"fmt"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// physicalTree lists each aggregate's output if it is verbose.
func (p *Plans) physicalTree(verbose bool) *tree {
	if !p.Adaptive {
		return p.nodeTree(p.Current, style{verbose: verbose, compiled: true})
	}
	state := fmt.Sprint("isFinalPlan=", p.Final)
	t := &tree{
		line: "AdaptiveSparkPlan " + state, title: "AdaptiveSparkPlan",
		details: []string{listed("Output", p.Initial.Output), "Arguments: " + state},
	}
	initial := p.nodeTree(p.Initial, style{verbose: verbose})
	if !p.Final {
		t.inputs = []*tree{initial}
		return t
	}
	number := 0
	for n := range p.Current.Deep() {
		if stage := physical.As[physical.Stage](n); stage != nil {
			number = max(number, stage.Number+1)
		}
	}
	result := p.nodeTree(p.Current, style{verbose: verbose, compiled: true}).under(fmt.Sprint("ResultQueryStage ", number))
	result.title, result.details = "ResultQueryStage", []string{listed("Output", p.Current.Output), fmt.Sprint("Arguments: ", number)}
	t.sections = []*tree{result.under("== Final Plan =="), initial.under("== Initial Plan ==")}
	return t
}

type style struct {
	verbose bool
	// compiled marks a plan that is ready to run, where Spark shows how batches of columns become rows.
	compiled bool
}

func (p *Plans) nodeTree(n *physical.Node, s style) *tree {
	t := &tree{line: n.Op.Line(physical.Plain)}
	t.title, t.details = describe(n, t.line)
	if scan := physical.As[physical.FileSourceScan](n); scan != nil {
		for _, detail := range []string{scan.PushedFilters(), scan.ReadSchema().String()} {
			if most := max(conf.MaxMetadataLength.In(p.Conf), len("a...")); len([]rune(detail)) > most {
				t.line = strings.Replace(t.line, detail, string([]rune(detail)[:most-len("...")])+"...", 1)
			}
		}
	}
	for _, subquery := range p.subqueriesIn(n.Expressions()) {
		t.inner = append(t.inner, subquery.physicalTree(s.verbose).under("Subquery subquery"))
	}
	t.inputs = value.Mapped(n.Children, func(child *physical.Node) *tree { return p.nodeTree(child, s) })
	if n.Find(func(below *physical.Node) bool { return below.Exchange().IsExchange() }) == nil {
		t.shared = fmt.Sprintf("%p %s", p, n.ID)
	}
	switch op := n.Op.(type) {
	case *physical.Stage:
		if op.Done {
			t.remark = ", " + statistics(trace.Estimate{Bytes: float64(op.DataSize), Rows: float64(op.Rows)})
		}
		t.inputs = []*tree{p.nodeTree(op.Plan, s)}
	case *physical.UnionLoop:
		t.inner = p.loopTrees(op.Of)
	case *physical.InMemoryTableScan:
		t.inner = append(t.inner, p.cacheTree(op.Of, s.verbose))
	case *physical.Aggregate:
		if s.verbose {
			t.line = strings.TrimSuffix(t.line, ")") + ", output=[" + expr.Join(n.Output) + "])"
		}
	case *physical.FileSourceScan:
		for _, pruning := range op.Pruning {
			if keys := p.pruningTree(pruning, s); keys != nil {
				t.inner = append(t.inner, keys)
			}
		}
		if s.compiled && op.Batched {
			t = t.under("ColumnarToRow")
			t.details = []string{listed("Input", n.Output)}
		}
	}
	return t
}

func (p *Plans) cacheTree(cache *physical.InMemoryRelation, verbose bool) *tree {
	line := cache.String()
	t := &tree{line: line, title: "InMemoryRelation", details: []string{arguments(line)}}
	cached := &Plans{Conf: p.Conf, Initial: cache.Plan, Current: cmp.Or(cache.Final, cache.Plan), Adaptive: cache.Adaptive, Final: cache.Final != nil}
	t.inner = []*tree{cached.physicalTree(verbose)}
	return t
}
