package exec

import (
	"bytes"
	"cmp"
	"slices"

	"shufflescope/engine/jvm"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// rowPartitioner is what an exchange's partitioners share. They are asked about whole rows.
type rowPartitioner struct{ to physical.Partitioning }

func (p *rowPartitioner) NumPartitions() int { return p.to.Count }

// Equals is always false: it is the plan, and not the RDD, that knows where rows are.
func (p *rowPartitioner) Equals(rdd.Partitioner) bool { return false }

func (p *rowPartitioner) Describe() trace.Partitioner {
	return trace.Partitioner{Class: string(p.to.Scheme), Partitions: p.to.Count}
}

// hashPartitioner sends a row to its key's Murmur3 hash, modulo the number of reducers.
type hashPartitioner struct {
	rowPartitioner
	input func(rdd.Task) rows.Input
}

func (p *hashPartitioner) key(t rdd.Task) *rows.Key {
	return t.Local(p, func() any { return rows.NewKey(physical.Forms(p.to.Keys), p.input(t)) }).(*rows.Key)
}

func (p *hashPartitioner) Open(t rdd.Task) func(value.Value) int {
	key, keys := p.key(t), physical.Forms(p.to.Keys)
	return func(record value.Value) int {
		key.Read(record.(types.Row))
		return reducerOf(hashOf(key.Values, keys), p.to.Count)
	}
}

// Explain tells of the row placed last, since a key such as rand() cannot be worked out twice.
func (p *hashPartitioner) Explain(t rdd.Task, _ value.Value) trace.Route {
	key := p.key(t).Values
	return rdd.RouteByRemainder(t, trace.ByMurmur3, plainKey(key), int64(hashOf(key, physical.Forms(p.to.Keys))), p.to.Count)
}

func hashOf(key types.Row, keys []expr.Expr) int32 {
	hash := int32(types.HashSeed)
	for i, v := range key {
		hash = types.Hash(v, keys[i].Type(), hash)
	}
	return hash
}

func reducerOf(hash int32, reducers int) int { return jvm.NonNegativeMod(int64(hash), reducers) }

// dealer deals rows out like cards. With one reducer, that gathers them.
type dealer struct{ rowPartitioner }

func (p *dealer) position(t rdd.Task) *int64 {
	return t.Local(p, func() any { return new(int64(rdd.RoundRobinStart(t.Partition(), p.to.Count))) }).(*int64)
}

func (p *dealer) Open(t rdd.Task) func(value.Value) int {
	position := p.position(t)
	return func(value.Value) int {
		*position++
		return int(*position % int64(p.to.Count))
	}
}

func (p *dealer) Explain(t rdd.Task, _ value.Value) trace.Route {
	position := *p.position(t)
	return rdd.RouteByRemainder(t, trace.ByHashCode, position, position, p.to.Count)
}

// inRepeatableOrder sorts rows by their bytes, so that a task which is run again deals them the same way.
func inRepeatableOrder(in rows.Input) rdd.Records {
	return func(yield func(value.Value) bool) {
		sorter := in.Memory.Pages(trace.RowSorter)
		layout, held := rows.UnsafeLayoutOf(in.Columns), rows.HoldIn(sorter, in)
		var a, b []byte
		hashes, positions := make([]int32, held.Len()), held.Positions()
		for position := range hashes {
			a = layout.Append(a[:0], held.At(position))
			hashes[position] = types.HashBytes(a, types.HashSeed)
		}
		slices.SortFunc(positions, func(x, y int32) int {
			if hashes[x] != hashes[y] {
				return cmp.Compare(hashes[x], hashes[y])
			}
			a, b = layout.Append(a[:0], held.At(int(x))), layout.Append(b[:0], held.At(int(y)))
			return cmp.Or(cmp.Compare(len(a), len(b)), bytes.Compare(a, b))
		})
		sorter.Drain(held.InOrder(positions))(yield)
	}
}
