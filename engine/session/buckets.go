package session

import (
	"fmt"
	"slices"
	"strings"

	"shufflescope/engine/conf"
	"shufflescope/engine/phrase"
	"shufflescope/engine/sql/ast"
	"shufflescope/engine/sql/logical"
	"shufflescope/engine/sql/types"
	"shufflescope/engine/value"
)

// NewBuckets checks what bucketBy and sortBy, or CLUSTERED BY, ask for. Without columns there are no buckets.
func (s *Session) NewBuckets(count int64, columns, sortedBy []string) logical.Buckets {
	switch most := conf.MaxBuckets.In(s.Conf); {
	case columns == nil && sortedBy != nil:
		panic(ast.Invalid("SORT_BY_WITHOUT_BUCKETING", "sortBy orders the rows within buckets, and there are none.").WithHint("Add bucketBy, or use sortWithinPartitions before the write."))
	case columns == nil:
		return logical.Buckets{}
	case count < 1 || count > int64(most):
		panic(ast.Invalid("INVALID_BUCKET_COUNT", "A table has from 1 to %d buckets, and not %d.", most, count))
	}
	return logical.Buckets{Count: int(count), Columns: columns, SortedBy: sortedBy}
}

// bucketColumns checks that a new table can be bucketed or sorted by some columns, and spells them as it does.
func (s *Session) bucketColumns(t *storedTable, names []string) (spelled []string) {
	for _, name := range names {
		i := s.Semantics().FieldIndex(t.columns, name)
		switch {
		case i < 0:
			panic(ast.Invalid("COLUMN_NOT_DEFINED_IN_TABLE", "The table has no column `%s` for its buckets.", name).WithWordedHint(phrase.DidYouMean(name, types.FieldNames(t.columns))))
		case slices.Contains(spelled, t.columns[i].Name):
			panic(ast.Invalid("COLUMN_ALREADY_EXISTS", "The buckets name the column `%s` twice.", name))
		case i >= len(t.columns)-len(t.PartitionBy):
			panic(value.Errorf("AnalysisException", "The table is partitioned by `%s`, so its buckets cannot go by that too.", name).WithHint("Bucket by another column."))
		case !t.columns[i].Type.Orderable():
			panic(value.Errorf("AnalysisException", "The column `%s` is %s, which buckets cannot go by.", name, t.columns[i].Type.SQL()).WithHint("Bucket by another column."))
		}
		spelled = append(spelled, t.columns[i].Name)
	}
	return spelled
}

func (t *storedTable) checkSameBuckets(given logical.Buckets) {
	if own := describeBuckets(t.Buckets); !strings.EqualFold(own, describeBuckets(given)) {
		panic(value.Errorf("AnalysisException", "The table %s has %s, and this append asks for %s.", t.name, own, describeBuckets(given)).
			WithHint("Give the table's own bucketBy and sortBy, or use insertInto."))
	}
}

func describeBuckets(b logical.Buckets) string {
	if b.Count == 0 {
		return "no buckets"
	}
	return fmt.Sprintf("%d buckets by [%s], sorted by [%s]", b.Count, strings.Join(b.Columns, ", "), strings.Join(b.SortedBy, ", "))
}

// bucketOrder lets a task finish one bucket's file before it opens the next.
func (c *Call) bucketOrder(b logical.Buckets) []ast.Expr {
	if b.Count == 0 {
		return nil
	}
	bucket := c.Fn("pmod", c.Fn("hash", c.allExactly(b.Columns)...), ast.WholeNumber(c.At, int64(b.Count)))
	return append([]ast.Expr{bucket}, c.allExactly(b.SortedBy)...)
}

func (c *Call) allExactly(names []string) []ast.Expr {
	return value.Mapped(names, func(name string) ast.Expr { return c.Exactly(name) })
}
