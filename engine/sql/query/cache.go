package query

import (
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// cache is a DataFrame that the program has marked for caching.
type cache struct {
	physical.Cache
	query       *Query
	settings    *conf.Conf
	fingerprint string
	// dropped caches are kept for the queries that were planned with them.
	dropped bool
	// stored is what each computed partition came to.
	stored map[int]trace.Measured
}

// Cache keeps a plan's rows once they are computed, for every later query that contains the plan.
func (e *Engine) Cache(plan logical.Plan, level string) {
	if !e.IsCached(plan) {
		// Any later query might have a use for the buckets.
		settings := e.Conf.Clone()
		_, _ = settings.Set(conf.AutoBucketedScan.Name, "false") // The value is valid.
		e.caches = append(e.caches, &cache{
			Cache: physical.Cache{Level: level}, query: e.newQuery(plan, cached, settings), settings: settings,
			fingerprint: logical.Fingerprint(plan), stored: map[int]trace.Measured{},
		})
	}
}

// Uncache drops them.
func (e *Engine) Uncache(plan logical.Plan) {
	if c := e.cacheOf(plan); c != nil {
		c.drop()
	}
}

// UncacheIf drops every cached plan that stale picks.
func (e *Engine) UncacheIf(stale func(logical.Plan) bool) {
	for _, c := range e.caches {
		if !c.dropped && stale(c.query.analyzed) {
			c.drop()
		}
	}
}

// IsCached reports whether the plan is marked for caching.
func (e *Engine) IsCached(plan logical.Plan) bool { return e.cacheOf(plan) != nil }

func (c *cache) drop() {
	c.dropped = true
	if c.RDD != nil {
		c.RDD.Unpersist()
	}
}

func (e *Engine) cacheOf(plan logical.Plan) *cache {
	if e.sizes == nil {
		e.sizes = map[logical.Plan]int{}
	}
	fingerprint := ""
	for _, c := range e.caches {
		// The size is cheap to compare, and the fingerprint is not.
		if c.dropped || e.sizeOf(c.query.analyzed) != e.sizeOf(plan) {
			continue
		}
		if fingerprint == "" {
			fingerprint = logical.Fingerprint(plan)
		}
		if c.fingerprint == fingerprint {
			return c
		}
	}
	return nil
}

// sizeOf counts a plan's operators, other than aliases.
func (e *Engine) sizeOf(p logical.Plan) int {
	size, known := e.sizes[p]
	if !known {
		size = value.Sum(p.Children(), e.sizeOf)
		if _, isAlias := p.(*logical.SubqueryAlias); !isAlias {
			size++
		}
		e.sizes[p] = size
	}
	return size
}

// withCaches replaces each cached part of a query's plan by its cache.
func (e *Engine) withCaches(plan logical.Plan, reader *Query) logical.Plan {
	return logical.TransformDown(plan, func(p logical.Plan) logical.Plan {
		c := e.cacheOf(p)
		if c == nil || c.query == reader {
			return p
		}
		if c.query.plan(); c.Plan == nil {
			c.Plan, c.Adaptive = c.query.initial, c.query.loop != nil
		}
		return &physical.InMemoryRelation{
			Leaf:  logical.Leaf{Origin: *p.Source(), Columns: p.Output()},
			Cache: &c.Cache, Expected: stats.Stats{Estimate: *c.query.started.Optimized.Estimate},
		}
	})
}

func (e *Engine) owner(of *physical.Cache) *cache {
	return e.caches[slices.IndexFunc(e.caches, func(c *cache) bool { return &c.Cache == of })]
}

// Cached runs the cached plan up to its last stage. Each partition is stored when a task first asks for it.
func (x *execution) Cached(of *physical.Cache) *rdd.RDD {
	if c := x.engine.owner(of); c.RDD == nil {
		c.query.distribute(trace.CacheAction, c.store)
	}
	return of.RDD
}

// Load stores all the partitions, in a job of its own, so that a re-plan can go by their size.
func (x *execution) Load(of *physical.Cache) {
	load := func() { of.RDD.Run(trace.ForQueryStage, rdd.CountRecords) }
	if c := x.engine.owner(of); c.RDD == nil {
		c.query.distribute(trace.CacheAction, func(rows *rdd.RDD) {
			c.store(rows)
			load()
		})
	} else {
		load()
		x.engine.noteLoadedCaches()
	}
}

func (c *cache) store(computed *rdd.RDD) {
	if c.Adaptive {
		c.Final = c.query.run.Plan
	}
	form := columnarOf(c.Plan.Output, c.settings)
	c.RDD = computed.Transform("cache", func(_ rdd.Task, partition int, records rdd.Records) rdd.Records {
		return func(yield func(value.Value) bool) {
			var size trace.Measured
			for record := range records {
				size.Rows, size.Bytes = size.Rows+1, size.Bytes+form.rowSize(record.(types.Row))
				if !yield(record) {
					return
				}
			}
			c.stored[partition] = size
		}
	}, func(definition *rdd.Definition) {
		definition.Show, definition.Columns = rows.Text(computed.Context().Notation), form.blockSize
	})
	if !c.dropped {
		c.RDD.Persist(c.Level)
	}
}

// noteLoadedCaches gives the planner the true size of each cache whose partitions have all been computed.
func (e *Engine) noteLoadedCaches() {
	for _, c := range e.caches {
		if c.RDD == nil || c.Loaded != nil || len(c.stored) < c.RDD.Partitions {
			continue
		}
		var total trace.Measured
		for _, size := range c.stored {
			total.Rows, total.Bytes = total.Rows+size.Rows, total.Bytes+size.Bytes
		}
		c.Loaded = new(stats.Counted(float64(total.Bytes), float64(total.Rows)))
	}
}
