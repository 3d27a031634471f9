package exec

import (
	"cmp"
	"iter"
	"slices"

	"shufflescope/engine/conf"
	"shufflescope/engine/rdd"
	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// split is the bytes [from, to) of a file.
type split struct {
	file     *logical.File
	from, to int64
}

// read yields the split's rows. Unless middles is nil, they are those of the row groups that it lists.
func (s split) read(wanted []bool, middles []int64) iter.Seq[types.Row] {
	if middles == nil {
		return s.file.Read(wanted, s.from, s.to)
	}
	return func(yield func(types.Row) bool) {
		for _, middle := range middles {
			if middle < s.from || middle >= s.to {
				continue
			}
			for row := range s.file.Read(wanted, middle, middle+1) {
				if !yield(row) {
					return
				}
			}
		}
	}
}

func (r *Run) scanFiles(n *physical.Node, scan *physical.FileSourceScan) *rdd.RDD {
	tasks, stored := r.filesByTask(r.prune(n, scan), scan.Buckets), len(scan.Of.Table.DataColumns)
	groups := r.skipRowGroups(n, scan, filesOf(tasks))
	places, wanted := make([]int, len(scan.Columns)), make([]bool, stored)
	var narrowed []int
	for i, column := range scan.Columns {
		if column.DataType != scan.Stored(column) {
			narrowed = append(narrowed, i)
		}
		if places[i] = expr.IndexOf(scan.Of.Columns, column.ID); places[i] < stored {
			wanted[places[i]] = true
		}
	}
	return r.source(n, "FileScanRDD", len(tasks), func(task int) rdd.Records {
		return func(yield func(value.Value) bool) {
			out := rows.Reuse(len(places))
			for _, s := range tasks[task] {
				for data := range s.read(wanted, groups[s.file]) {
					for i, place := range places {
						if place < stored {
							out.Row[i] = data[place]
						} else {
							out.Row[i] = s.file.Partition[place-stored]
						}
					}
					for _, i := range narrowed {
						out.Row[i] = withFewerFields(out.Row[i], scan.Of.Columns[places[i]].DataType, scan.Columns[i].DataType)
					}
					if !yield(out.Record) {
						return
					}
				}
			}
		}
	})
}

// withFewerFields drops from a stored value the fields that a narrower type lacks.
func withFewerFields(v any, stored, read *types.Type) any {
	if stored == read {
		return v
	}
	element := func(v any) any { return withFewerFields(v, stored.Element, read.Element) }
	switch v := v.(type) {
	case types.Row:
		return types.Row(value.Mapped(read.Fields, func(field types.Field) any {
			i := slices.IndexFunc(stored.Fields, func(other types.Field) bool { return other.Name == field.Name })
			return withFewerFields(v[i], stored.Fields[i].Type, field.Type)
		}))
	case types.Array:
		return types.Array(value.Mapped(v, element))
	case *types.Map:
		return &types.Map{Keys: v.Keys, Values: value.Mapped(v.Values, element)}
	}
	return v
}

func filesOf(tasks [][]split) []*logical.File {
	files := value.Mapped(slices.Concat(tasks...), func(s split) *logical.File { return s.file })
	slices.SortFunc(files, func(a, b *logical.File) int { return cmp.Compare(a.Path, b.Path) })
	return slices.Compact(files)
}

// packFiles cuts large files up and puts small ones together, aiming at a task for each core.
func (r *Run) packFiles(files []*logical.File, reads func(*logical.File) bool) [][]split {
	files = slices.DeleteFunc(slices.Clone(files), func(file *logical.File) bool { return file.Size == 0 })
	openCost := conf.OpenCostInBytes.In(r.Conf)
	total := value.Sum(files, func(file *logical.File) int64 { return file.Size + openCost })
	wanted := int64(cmp.Or(conf.MinFilePartitions.In(r.Conf), r.LeafParallelism()))
	most := max(1, min(conf.MaxPartitionBytes.In(r.Conf), max(openCost, total/wanted)))

	var splits []split
	for _, file := range value.Kept(files, reads) {
		length := file.Size
		if file.Splittable {
			length = most
			r.Spark.CheckPartitions(int(file.Size / most))
		}
		for from := int64(0); from < file.Size; from += length {
			splits = append(splits, split{file, from, min(from+length, file.Size)})
		}
	}
	slices.SortStableFunc(splits, func(a, b split) int { return cmp.Compare(b.to-b.from, a.to-a.from) })

	tasks := fill(splits, most, openCost)
	if limit := int64(conf.MaxFilePartitions.In(r.Conf)); limit > 0 && int64(len(tasks)) > limit {
		total += openCost * int64(len(splits)-len(files))
		return fill(splits, (total+limit-1)/limit, openCost)
	}
	return tasks
}

// fill gives a task splits until the next would take it over the most bytes.
func fill(splits []split, most, openCost int64) (tasks [][]split) {
	var filled int64
	for _, s := range splits {
		if len(tasks) == 0 || filled+s.to-s.from > most {
			tasks, filled = append(tasks, nil), 0
		}
		tasks[len(tasks)-1], filled = append(tasks[len(tasks)-1], s), filled+s.to-s.from+openCost
	}
	return tasks
}
