package planner_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// null is the least int, so that it sorts first as in SQL.
const null = math.MinInt

type row struct{ k, v int }

func byColumns(a, b row) int { return cmp.Or(cmp.Compare(a.k, b.k), cmp.Compare(a.v, b.v)) }

// query is SQL that yields the columns k and v, with the rows that plain loops say it has. HINT stands for a join hint.
type query struct {
	sql  string
	rows []row
}

type generator struct {
	*rand.Rand
	tables []query
}

func newGenerator(seed uint64) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	for i, size := range []int{24, 9, 3} {
		table := query{sql: fmt.Sprint("select k, v from t", i)}
		for range size {
			// Half of the keys are 1, so that there is skew to split.
			table.rows = append(table.rows, row{pick(g, 1, g.cell()), g.cell()})
		}
		g.tables = append(g.tables, table)
	}
	return g
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) cell() int { return pick(g, null, 0, 1, 2, 3, 4, 5, 6) }

// query never has more than a few hundred rows.
func (g *generator) query(depth int) query {
	if depth == 0 {
		return pick(g, g.tables...)
	}
	for {
		a := g.query(depth - 1)
		var q query
		if g.IntN(2) == 0 {
			q = g.unary(a)
		} else {
			q = pick(g, g.join, g.join, g.join, g.combine)(a, g.query(g.IntN(depth)))
		}
		if len(q.rows) < 300 {
			return q
		}
	}
}

func known(cells ...int) bool { return !slices.Contains(cells, null) }

func where(rows []row, holds func(row) bool) []row {
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !holds(r) })
}

func distinct(rows []row) []row {
	return slices.Compact(slices.SortedFunc(slices.Values(rows), byColumns))
}

func (g *generator) unary(a query) query {
	of := func(sql string, rows []row) query { return query{fmt.Sprintf(sql, a.sql), rows} }
	filter := func(condition string, holds func(row) bool) query {
		return of("select * from (%s) where "+condition, where(a.rows, holds))
	}
	groups := map[int][]row{}
	for _, r := range slices.SortedFunc(slices.Values(a.rows), byColumns) {
		groups[r.k] = append(groups[r.k], r)
	}
	var swapped, constant, counts, largest, variety, firstTwo []row
	for _, r := range a.rows {
		swapped, constant = append(swapped, row{r.v, r.k}), append(constant, row{r.k, 2})
	}
	for _, k := range slices.Sorted(maps.Keys(groups)) {
		group := groups[k]
		counts = append(counts, row{k, len(group)})
		largest = append(largest, group[len(group)-1])
		variety = append(variety, row{k, len(distinct(where(group, func(r row) bool { return known(r.v) })))})
		firstTwo = append(firstTwo, group[:min(2, len(group))]...)
	}
	return pick(g,
		filter("k > 1", func(r row) bool { return r.k > 1 }),
		filter("v is null or k = 1", func(r row) bool { return r.v == null || r.k == 1 }),
		filter("not (k < v and v > 2)", func(r row) bool { return known(r.v) && (r.v <= 2 || r.k >= r.v) }),
		filter("coalesce(v, 0) in (0, 2, 3)", func(r row) bool { return slices.Contains([]int{null, 0, 2, 3}, r.v) }),
		filter("k = 2 and v > k", func(r row) bool { return r.k == 2 && r.v > 2 }),
		filter("case when k > 1 then 'a' when v > 1 then 'b' end = 'b'", func(r row) bool { return r.k <= 1 && r.v > 1 }),
		of("select v as k, k as v from (%s)", swapped),
		of("select k, 2 as v from (%s)", constant),
		of("select distinct * from (%s)", distinct(a.rows)),
		of("select k, count(*) as v from (%s) group by k", counts),
		of("select k, max(v) as v from (%s) group by k", largest),
		of("select k, count(distinct v) as v from (%s) group by k", variety),
		of("select k, v from (select *, row_number() over (partition by k order by v) as r from (%s)) where r <= 2", firstTwo),
		of("select * from (%s) order by k, v limit 5", slices.SortedFunc(slices.Values(a.rows), byColumns)[:min(5, len(a.rows))]),
		of("select /*+ "+pick(g, "repartition(3)", "repartition(k)", "repartition(7, k)", "repartition(4, v, k)", "rebalance(k)", "coalesce(1)")+" */ * from (%s)", a.rows),
	)
}

type condition struct {
	sql   string
	holds func(a, b row) bool
}

func sameKey(a, b row) bool { return known(a.k) && a.k == b.k }

var conditions = []condition{
	{"a.k = b.k", sameKey},
	{"a.k = b.k", sameKey},
	{"a.k <=> b.k", func(a, b row) bool { return a.k == b.k }},
	{"a.k = b.k and a.v = b.v", func(a, b row) bool { return a == b && known(a.k, a.v) }},
	{"a.k = b.k and a.v < b.v", func(a, b row) bool { return sameKey(a, b) && known(a.v) && a.v < b.v }},
	{"a.v = b.k and a.k > 0 and b.v > 1", func(a, b row) bool { return known(a.v) && a.v == b.k && a.k > 0 && b.v > 1 }},
	{"a.k < b.k", func(a, b row) bool { return known(a.k) && a.k < b.k }},
}

func (g *generator) join(a, b query) query {
	on, how := pick(g, conditions...), pick(g, "inner", "inner", "left", "right", "full", "semi", "anti")
	matched := func(l row) bool { return slices.ContainsFunc(b.rows, func(r row) bool { return on.holds(l, r) }) }
	q := query{sql: fmt.Sprintf(" from (%s) a %s join (%s) b on %s", a.sql, how, b.sql, on.sql)}
	start := "select /*+ HINT(" + pick(g, "a", "b") + ") */ "
	if how == "semi" || how == "anti" {
		return query{start + "a.*" + q.sql, where(a.rows, func(l row) bool { return matched(l) == (how == "semi") })}
	}
	columns, yield := "a.k, b.v", func(l, r row) { q.rows = append(q.rows, row{l.k, r.v}) }
	if g.IntN(3) == 0 {
		columns, yield = "b.k, a.v", func(l, r row) { q.rows = append(q.rows, row{r.k, l.v}) }
	}
	for _, r := range b.rows {
		partners := where(a.rows, func(l row) bool { return on.holds(l, r) })
		if len(partners) == 0 && (how == "right" || how == "full") {
			partners = []row{{null, null}}
		}
		for _, l := range partners {
			yield(l, r)
		}
	}
	for _, l := range a.rows {
		if !matched(l) && (how == "left" || how == "full") {
			yield(l, row{null, null})
		}
	}
	return query{start + columns + q.sql, q.rows}
}

func (g *generator) combine(a, b query) query {
	of := func(sql string, rows []row) query { return query{fmt.Sprintf(sql, a.sql, b.sql), rows} }
	amongKeys := func(k int) bool { return slices.ContainsFunc(b.rows, func(r row) bool { return r.k == k }) }
	in := func(r row) bool { return known(r.k) && amongKeys(r.k) }
	return pick(g,
		of("(%s) union all (%s)", slices.Concat(a.rows, b.rows)),
		of("(%s) union (%s)", distinct(slices.Concat(a.rows, b.rows))),
		of("(%s) except (%s)", distinct(where(a.rows, func(r row) bool { return !slices.Contains(b.rows, r) }))),
		of("select * from (%s) where k in (select k from (%s))", where(a.rows, in)),
		of("select * from (%s) where v > 4 or k in (select k from (%s))", where(a.rows, func(r row) bool { return r.v > 4 || in(r) })),
		of("select * from (%s) where k not in (select k from (%s))", where(a.rows, func(r row) bool {
			return len(b.rows) == 0 || known(r.k) && !amongKeys(r.k) && !amongKeys(null)
		})),
	)
}
