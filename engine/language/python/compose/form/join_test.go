package form

import (
	"slices"
	"testing"

	"shufflescope/engine/session/operators"
)

const shop = `customers = spark.createDataFrame([(1, "Ada")], "id int, name string")
orders = spark.createDataFrame([(7, 1, "tea")], "id long, customer_id long, item string")
`

func suggested(t *testing.T, s Surroundings, operator, key string) []string {
	t.Helper()
	form, err := s.New(operators.DataFrame, operator, "")
	if err != nil {
		t.Fatal(err)
	}
	return form.Fields[slices.IndexFunc(form.Fields, func(f field) bool { return f.Key == key })].Suggestions
}

func TestAJoinOffersKeysOfDifferentNames(t *testing.T) {
	s := around(t, shop)
	if on, want := suggested(t, s, "join", "on"), []string{`F.col("customer_id") == customers["id"]`, `"id"`}; !slices.Equal(on[:2], want) {
		t.Errorf("the join offers %q, want %q first", on, want)
	}
	try(t, s, Entry{On: operators.DataFrame, Operator: "join"})
}

func TestLaterFormsTellTwinColumnsApart(t *testing.T) {
	s := around(t, shop+`joined = orders.join(customers, orders.customer_id == customers.id)
kept = joined.limit(5)
`)
	want := []string{`"customer_id"`, `"item"`, `"name"`, `orders["id"]`, `customers["id"]`}
	if columns := suggested(t, s, "select", "cols"); !slices.Equal(columns, want) {
		t.Errorf("select offers %q, want %q", columns, want)
	}
	for _, operator := range []string{"select", "filter", "groupBy", "orderBy", "drop", "withColumn", "selectExpr", "repartition", "toDF"} {
		try(t, s, Entry{On: operators.DataFrame, Operator: operator})
	}
}
