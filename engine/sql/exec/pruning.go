package exec

import (
	"slices"
	"strings"
	"time"

	"shufflescope/engine/sql/exec/rows"
	"shufflescope/engine/sql/expr"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/physical"
	"shufflescope/engine/sql/stats"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/trace"
	"shufflescope/engine/value"
)

// prune returns the files in those of the table's partitions that pass the scan's filters.
func (r *Run) prune(n *physical.Node, scan *physical.FileSourceScan) (kept []*logical.File) {
	table := scan.Of.Table
	if len(table.PartitionColumns) == 0 {
		return table.Files
	}
	folder := rows.Input{Columns: stats.PartitionColumns(scan.Of), Env: r.env(nil, 0)}
	event := trace.PartitionsPruned{Node: n.ID, Span: n.Span, Table: table.Label()}
	asked := slices.DeleteFunc(slices.Clone(scan.PartitionFilters), func(condition expr.Expr) bool {
		_, inferred := expr.Is(condition, "isnotnull")
		return inferred
	})
	event.StaticFilter = expr.Join(asked)

	passes := expr.CompileCondition(expr.And(scan.PartitionFilters...), folder.Columns, folder.Env)
	var joins []func(types.Row) bool
	for _, pruning := range scan.Pruning {
		if pruning.Way != physical.NotAtAll {
			test, keys := r.pruningKeys(pruning, folder)
			joins, event.Dynamic = append(joins, test), append(event.Dynamic, keys)
		}
	}

	for _, files := range byPartition(table.Files) {
		values, fate := files[0].Partition, trace.PartitionRead
		switch {
		case !passes(values):
			fate = trace.PrunedStatically
		case slices.ContainsFunc(joins, func(joins func(types.Row) bool) bool { return !joins(values) }):
			fate = trace.PrunedDynamically
		default:
			kept = append(kept, files...)
		}
		notePartition(&event, table, files, fate)
	}
	r.of(n).scan = &trace.PlanScan{Partitions: event.Total, PartitionsRead: event.Read, DynamicPruning: len(joins) > 0}
	r.Driver.Pruned(event)
	return kept
}

// pruningKeys gathers the keys of a join's filtered side, and returns a test of whether a partition's is among them.
func (r *Run) pruningKeys(pruning physical.Pruning, folder rows.Input) (func(types.Row) bool, trace.PruningKeys) {
	described := trace.PruningKeys{Column: pruning.Key.String(), FromBroadcast: pruning.Way == physical.FromBroadcast}
	_, filtered := r.Plan.PruningJoin(pruning.PruningSource)
	described.From = filtered.ID

	var found []types.Row
	if described.FromBroadcast {
		keyOf := expr.CompileRow([]expr.Expr{pruning.FilteredKey}, filtered.Output, folder.Env)
		found = value.Mapped(r.broadcastOf(filtered).Rows.All(), keyOf)
	} else {
		found = r.Driver.Keys(pruning.PruningSource)
	}
	var keys rows.Index
	for _, key := range found {
		if _, isNew := keys.Add(key); isNew && keys.Len() <= trace.DetailedRecords {
			described.Keys.Records = append(described.Keys.Records, r.Spark.Notation.Text(key[0]))
		}
	}
	described.Keys.Count = keys.Len()

	own := rows.NewKey([]expr.Expr{pruning.Key}, folder)
	return func(partition types.Row) bool {
		complete := own.Read(partition)
		_, wanted := keys.Find(own.Values)
		return complete && wanted
	}, described
}

func byPartition(files []*logical.File) (partitions [][]*logical.File) {
	var index rows.Index
	for _, file := range files {
		number, isNew := index.Add(file.Partition)
		if isNew {
			partitions = append(partitions, nil)
		}
		partitions[number] = append(partitions[number], file)
	}
	return partitions
}

func notePartition(event *trace.PartitionsPruned, table *logical.Table, files []*logical.File, fate trace.PartitionFate) {
	partition := trace.TablePartition{Fate: fate, Bytes: value.Sum(files, func(file *logical.File) int64 { return file.Size })}
	if event.Total, event.Bytes = event.Total+1, event.Bytes+partition.Bytes; fate == trace.PartitionRead {
		event.Read, event.BytesRead = event.Read+1, event.BytesRead+partition.Bytes
	}
	if len(event.Partitions) == trace.FocusedRecords {
		return
	}
	var folders []string
	for i, column := range table.PartitionColumns {
		folders = append(folders, column.Name+"="+types.ShownText(files[0].Partition[i], column.Type, time.UTC))
	}
	for _, file := range files {
		partition.Rows += rowsIn(file, len(table.DataColumns))
	}
	partition.Name = strings.Join(folders, "/")
	event.Partitions = append(event.Partitions, partition)
}

// rowsIn counts for the picture alone, so a file that cannot be read has none, and fails only a task that reads it.
func rowsIn(file *logical.File, columns int) (count int) {
	defer value.IgnoreException()
	if file.RowGroups != nil {
		return int(value.Sum(file.RowGroups(), func(group logical.RowGroup) int64 { return group.Rows }))
	}
	for range file.Read(make([]bool, columns), 0, file.Size) {
		count++
	}
	return count
}
